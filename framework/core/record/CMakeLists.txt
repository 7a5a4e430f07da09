kansosen_add_sources(kansosen_core
    ai_spec.cpp game_file.cpp json_document.cpp line_of_play.cpp move_list.cpp record.cpp)
