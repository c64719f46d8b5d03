#include "fl-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

#define READ_CHUNK 65536
#define MAX_LINKS 40
#define ACL_ATTRIBUTE "system.posix_acl_access"
#define MAX_ACL_BYTES 4096

static void
set_error_from_errno (GError **error, const char *path, int code)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", name, g_strerror (code));
}

/* The functions that return an int return 0 or an errno value. */

static int
read_all (int fd, GByteArray *content)
{
  guint8 chunk[READ_CHUNK];

  while (content->len <= FL_MAX_FILE_BYTES + READ_CHUNK)
    {
      gssize n = TEMP_FAILURE_RETRY (read (fd, chunk, sizeof chunk));

      if (n <= 0)
        return n < 0 ? errno : 0;
      g_byte_array_append (content, chunk, n);
    }
  return 0;
}

GBytes *
fl_file_load (const char *path, GError **error)
{
  g_autoptr (GByteArray) content = g_byte_array_new ();
  int fd = g_str_equal (path, FL_STANDARD_STREAM) ? dup (STDIN_FILENO) : open (path, O_RDONLY | O_CLOEXEC);
  int code = fd < 0 ? errno : read_all (fd, content);

  if (fd >= 0)
    close (fd);
  if (code == 0)
    return g_byte_array_free_to_bytes (g_steal_pointer (&content));
  set_error_from_errno (error, path, code);
  return NULL;
}

FlDocument *
fl_file_read (const char *path, const FlFormat **format, FlNotes *notes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_load (path, error);
  const char *name = g_str_equal (path, FL_STANDARD_STREAM) ? _ ("standard input") : path;

  return bytes ? fl_format_read (&(FlSource){ name, bytes, notes, cancellable }, format, error) : NULL;
}

static int
write_all (int fd, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      gssize n = TEMP_FAILURE_RETRY (write (fd, data + done, size - done));

      if (n < 0)
        return errno;
      done += n;
    }
  return 0;
}

static int
write_stream (const char *path, GBytes *bytes)
{
  int fd = open (path, O_WRONLY | O_CLOEXEC);

  if (fd < 0)
    return errno;

  int code = write_all (fd, bytes);

  close (fd);
  return code;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);

      if (!link)
        break;

      g_autofree char *folder = g_path_get_dirname (target);

      g_free (target);
      target = g_path_is_absolute (link) ? g_steal_pointer (&link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

/* Failures are passed over: some file systems have no permissions, and only root may give a file away. */
static void
copy_permissions (const char *path, const struct stat *old, int fd)
{
  char acl[MAX_ACL_BYTES];
  gssize acl_size = getxattr (path, ACL_ATTRIBUTE, acl, sizeof acl);

  if (fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, -1, old->st_gid) != 0)
    g_debug ("%s gets a new owner and group", path);
  if (acl_size > 0)
    fsetxattr (fd, ACL_ATTRIBUTE, acl, acl_size, 0);
  fchmod (fd, old->st_mode & ALLPERMS);
}

/* g_file_replace() will not do, as it overwrites in place when it cannot rename, and g_file_set_contents() loses
 * the permissions. */
static int
write_and_rename (const char *path, const struct stat *old, GBytes *bytes)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, ".flowline-XXXXXX", NULL);

  /* Renaming would replace a read-only file without complaint. */
  if (old && access (target, W_OK) != 0)
    return errno;

  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old ? S_IRUSR | S_IWUSR : DEFFILEMODE);

  if (fd < 0)
    return errno;
  if (old)
    copy_permissions (target, old, fd);

  int code = write_all (fd, bytes);

  if (code == 0 && fsync (fd) != 0)
    code = errno;
  if (close (fd) != 0 && code == 0)
    code = errno;
  if (code == 0 && rename (temporary, target) != 0)
    code = errno;
  if (code != 0)
    unlink (temporary);
  return code;
}

gboolean
fl_file_replace (const char *path, GBytes *bytes, GError **error)
{
  struct stat old;
  int code;

  if (g_str_equal (path, FL_STANDARD_STREAM))
    code = write_all (STDOUT_FILENO, bytes);
  else if (stat (path, &old) != 0)
    code = errno == ENOENT ? write_and_rename (path, NULL, bytes) : errno;
  else
    code = S_ISREG (old.st_mode) ? write_and_rename (path, &old, bytes) : write_stream (path, bytes);
  if (code != 0)
    set_error_from_errno (error, path, code);
  return code == 0;
}

char *
fl_file_stem (const char *path)
{
  char *stem = g_path_get_basename (path);
  char *dot = strrchr (stem, '.');

  if (dot && dot != stem)
    *dot = '\0';
  return stem;
}

gboolean
fl_file_is_same (const char *a, const char *b)
{
  GStatBuf first, second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}
