/* The lessons. tests/framework/core/learn checks every answer against the analyst. */
#ifndef CONNECT_FOUR_COURSE_H
#define CONNECT_FOUR_COURSE_H

#include <kansosen/kansosen.h>

extern const ks_course_extension course;

#endif
