translations = i18n.gettext('flowline', preset: 'glib', args: ['--no-location', '--sort-output'])[0]
