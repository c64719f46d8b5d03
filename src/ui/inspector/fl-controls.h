/* The inspector's controls. Each shows the state of one of the actions in fl-properties.h, and activates it. */
#pragma once

#include "fl-window.h"

/* One value of an action, or with @value alone one action. A list of them ends in an empty one. */
typedef struct
{
  const char *value;
  const char *title; /* untranslated */
  const char *icon;
} FlOption;

typedef struct _FlControl FlControl;
typedef GtkWidget *FlControlFunc (FlWindow *window, const FlControl *control);

struct _FlControl
{
  const char *action; /* a window action, without its prefix */
  const char *label;  /* untranslated and nullable: shown beside the control */
  const char *name;   /* untranslated: for screen readers, who do not see the section's heading */
  FlControlFunc *build;
  const FlOption *options;
  double min, max, step; /* of a number */
  const char *needs;     /* nullable: another action that must be enabled for the control to show */
};

FlControlFunc fl_control_number;
FlControlFunc fl_control_switch;
FlControlFunc fl_control_menu;    /* one of the options, by title */
FlControlFunc fl_control_toggles; /* one of the options, by icon */
FlControlFunc fl_control_line;    /* one of the options, by a picture of a line */
FlControlFunc fl_control_buttons; /* each option is an action */
FlControlFunc fl_control_color;
FlControlFunc fl_control_font;
FlControlFunc fl_control_shape;
FlControlFunc fl_control_theme;

/* For the controls' own use. */
typedef struct
{
  FlWindow *window;
  const FlControl *control;
  GAction *action;
  GtkWidget *widget;
} FlBinding;

typedef void (*FlShowFunc) (const FlBinding *binding, GVariant *state);

/* Calls @show now and whenever the action's state changes. Returns: (transfer none): a binding that @widget owns */
FlBinding *fl_control_bind (FlWindow *window, const FlControl *control, GtkWidget *widget, FlShowFunc show);

/* A button that shows @child and an arrow. */
GtkWidget *fl_control_drop_down (const FlControl *control, GtkWidget *child);

/* A button for one value of the binding's action, which closes the popover that it is in. */
GtkWidget *fl_control_choice (const FlBinding *binding, GtkWidget *child, const char *name, const char *value);
