add_subdirectory(rules)
add_subdirectory(formats)

kansosen_add_bundled_plugin(othello
    balanced_starts.cpp course.cpp course_corners.cpp course_endgame.cpp course_midgame.cpp
    draft.cpp edge_reasons.cpp explanation.cpp openings.cpp othello.cpp tempo_reasons.cpp
    SHARED_TEXTS support)
target_link_libraries(kansosen_othello PRIVATE kansosen_othello_formats)
