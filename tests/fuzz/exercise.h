#pragma once

#include "fl-format.h"

/* Reads @bytes as @format, routes what it gets, and writes that in each text format. Aborts if a refusal is not
 * readable text, or if the saved chart does not open again as the same chart. */
void exercise_format (const FlFormat *format, GBytes *bytes);
