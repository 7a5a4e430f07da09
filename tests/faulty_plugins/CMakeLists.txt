# Real libraries that go wrong, one fault each. The target `faulty_plugins` builds them all, as
# lib<name>.so in KANSOSEN_FAULTY_PLUGINS_DIR. A library's id is its name with hyphens.
add_custom_target(faulty_plugins)

function(add_test_library name)
    add_library(faulty_${name} MODULE ${ARGN})
    target_link_libraries(faulty_${name} PRIVATE Kansosen::sdk)
    set_target_properties(faulty_${name} PROPERTIES
        OUTPUT_NAME ${name} PREFIX lib SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX}
        LIBRARY_OUTPUT_DIRECTORY ${KANSOSEN_FAULTY_PLUGINS_DIR} UNITY_BUILD OFF)
    target_compile_options(faulty_${name} PRIVATE -O0)
    add_dependencies(faulty_plugins faulty_${name})
endfunction()

# add_variants(SOURCE NAME...) builds the source once for each name, which it gets as FAULT.
function(add_variants source)
    foreach(name IN LISTS ARGN)
        add_test_library(${name} ${source})
        string(REPLACE _ - id ${name})
        string(TOUPPER ${name} macro)
        target_compile_definitions(faulty_${name} PRIVATE _DEFAULT_SOURCE FAULT="${id}" ${macro})
        # A sanitizer would step in before the crash, and a stranger's library has none.
        target_compile_options(faulty_${name} PRIVATE -fno-sanitize=all)
    endforeach()
endfunction()

add_variants(ai.c
    no_entry_point newer_abi duplicate_id crash_on_load hang_on_load
    sound_ai crashing_ai aborting_ai exiting_ai overflowing_ai null_calling_ai throwing_ai hanging_ai
    deaf_ai noisy_ai illegal_ai forging_ai)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # No other linker leaves a symbol missing, and the second forks.
    add_variants(ai.c missing_symbol spawning_ai)
endif()
target_sources(faulty_throwing_ai PRIVATE throw.cpp)

add_variants(game.c
    sound_game newer_game crashing_game hanging_game absurd_board_game absurd_moves_game)
# A user's own, with ids that have since been bundled.
add_variants(game.c gomoku)
add_variants(ai.c general)
add_variants(store.c crashing_store)

add_test_library(scripted_ai scripted_ai.cpp)
add_test_library(weary_analyst weary_analyst.cpp)
add_test_library(slow_store slow_store.cpp ../frozen/v1/store.c)
target_include_directories(faulty_slow_store PRIVATE ..)

add_executable(damage_library damage_library.c)
set_target_properties(damage_library PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} UNITY_BUILD OFF)
set(damaged truncated empty not_a_library other_architecture)
list(TRANSFORM damaged REPLACE .+ ${KANSOSEN_FAULTY_PLUGINS_DIR}/lib\\0${CMAKE_SHARED_LIBRARY_SUFFIX})
add_custom_command(OUTPUT ${damaged}
    COMMAND damage_library $<TARGET_FILE:faulty_sound_ai> ${damaged}
    DEPENDS damage_library faulty_sound_ai)
add_custom_target(damaged_libraries DEPENDS ${damaged})
add_dependencies(faulty_plugins damaged_libraries)
