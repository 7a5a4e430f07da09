#include "app/gui/harness/setup.hpp"

#include <QtQuickTest/quicktest.h>

QUICK_TEST_MAIN_WITH_SETUP(app, kansosen::test::Setup)
