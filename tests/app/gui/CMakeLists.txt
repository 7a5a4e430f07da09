# What the mobile preset builds and runs.
set_directory_properties(PROPERTIES LABELS touch)
add_custom_target(touch_tests)
add_dependencies(touch_tests app_touch_tests board_test)

add_subdirectory(board)
add_subdirectory(harness)

# The real program, which the touch tests do not run: it must load its window, open the file that it
# is given and keep running.
add_test(NAME app_starts COMMAND ${CMAKE_COMMAND}
    -DAPP=$<TARGET_FILE:kansosen> -DDATA=${CMAKE_CURRENT_BINARY_DIR}/data
    -P ${CMAKE_CURRENT_SOURCE_DIR}/shell/starts.cmake)

if(NOT KANSOSEN_MOBILE)
    find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
    add_test(NAME app_handover COMMAND ${Python3_EXECUTABLE} -B
        ${CMAKE_CURRENT_SOURCE_DIR}/shell/handover.py $<TARGET_FILE:kansosen>)
    add_test(NAME store_listing COMMAND ${Python3_EXECUTABLE} -B
        ${PROJECT_SOURCE_DIR}/packaging/listing/make.py ${PROJECT_BINARY_DIR} --trial)
    set_tests_properties(store_listing PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: ")
endif()

add_test(NAME app_self_test COMMAND ${CMAKE_COMMAND}
    -DAPP=$<TARGET_FILE:kansosen> -DDATA=${CMAKE_CURRENT_BINARY_DIR}/self_test
    -DFAULTY=${KANSOSEN_FAULTY_PLUGINS_DIR} -DSUFFIX=${CMAKE_SHARED_MODULE_SUFFIX}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/shell/self_test.cmake)

if(KANSOSEN_ADDED_PLUGINS AND NOT KANSOSEN_MOBILE) # It needs the worker.
    add_test(NAME app_preview COMMAND ${CMAKE_COMMAND}
        -DAPP=$<TARGET_FILE:kansosen> -DDATA=${CMAKE_CURRENT_BINARY_DIR}/preview
        -DKALAH=$<TARGET_FILE:kansosen_kalah> -DFAULTY=${KANSOSEN_FAULTY_PLUGINS_DIR}
        -DSUFFIX=${CMAKE_SHARED_MODULE_SUFFIX} -P ${CMAKE_CURRENT_SOURCE_DIR}/shell/preview.cmake)
endif()

# Debian's own Python, since that is the one with pyatspi. conda-forge's Qt has no bridge to AT-SPI.
find_program(XVFB_RUN xvfb-run)
find_program(DBUS_RUN_SESSION dbus-run-session)
if(XVFB_RUN AND DBUS_RUN_SESSION AND EXISTS /usr/lib/python3/dist-packages/pyatspi
   AND QT_FEATURE_accessibility_atspi_bridge)
    add_test(NAME app_screen_reader COMMAND ${XVFB_RUN} -a ${DBUS_RUN_SESSION} /usr/bin/python3
        ${CMAKE_CURRENT_SOURCE_DIR}/shell/screen_reader.py $<TARGET_FILE:kansosen>)
    # Keeps it off the accessibility bus of the desktop that runs the tests.
    set_tests_properties(app_screen_reader PROPERTIES ENVIRONMENT_MODIFICATION
        "AT_SPI_BUS_ADDRESS=unset:;WAYLAND_DISPLAY=unset:")
else()
    add_test(NAME app_screen_reader COMMAND ${CMAKE_COMMAND} -E echo
        "Skipped: it needs xvfb-run, dbus-run-session, pyatspi and a Qt with the AT-SPI bridge")
    set_tests_properties(app_screen_reader PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: ")
endif()
