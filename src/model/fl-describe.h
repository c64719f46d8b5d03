/* A chart in words, for screen readers. Each call returns a new, translated string. */
#pragma once

#include "fl-page.h"

/* A box's text on one line, or the name of its shape if it has none. */
char *fl_describe_name (const FlItem *box);

/* Its shape and its text: "Decision: Valid?". */
char *fl_describe_box (const FlItem *box);

/* Where its connectors lead: "Leads to Ship (Yes), Reject (No)". Empty if none leaves it. */
char *fl_describe_exits (FlPage *page, const FlItem *box);

/* Every box with its exits, a line each. */
char *fl_describe_page (FlPage *page);
