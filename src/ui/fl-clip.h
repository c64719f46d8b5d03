/* Part of a chart on the clipboard. Each format is written only when asked for, and off the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "fl-document.h"

#define FL_TYPE_CLIP (fl_clip_get_type ())
G_DECLARE_FINAL_TYPE (FlClip, fl_clip, FL, CLIP, GdkContentProvider)

/* Nothing may change @excerpt afterwards. */
GdkContentProvider *fl_clip_new (FlDocument *excerpt);

FlDocument *fl_clip_get_excerpt (FlClip *self);
