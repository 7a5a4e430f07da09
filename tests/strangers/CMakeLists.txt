# Games as other people write them: rules and a board, and no extension. The target `strangers`
# builds them into KANSOSEN_STRANGERS_DIR.
add_custom_target(strangers)

foreach(name IN ITEMS dots gomoku9)
    kansosen_add_plugin(stranger_${name} ${name}.cpp)
    set_target_properties(stranger_${name} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${KANSOSEN_STRANGERS_DIR}
        RUNTIME_OUTPUT_DIRECTORY ${KANSOSEN_STRANGERS_DIR} UNITY_BUILD OFF)
    kansosen_optimise_when_sanitized(stranger_${name})
    add_dependencies(strangers stranger_${name})
endforeach()
