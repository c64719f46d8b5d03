#pragma once

#include "fl-bulk.h"
#include "fl-window.h"

/* Shows progress for an edit that @window's editor has begun in another thread, and ends it. */
void fl_bulk_job_start (FlWindow *window, FlBulk *bulk);
