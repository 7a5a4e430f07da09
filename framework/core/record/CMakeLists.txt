kansosen_add_sources(kansosen_core
    ai_spec.cpp companions.cpp game_file.cpp game_formats.cpp json_document.cpp line_of_play.cpp
    move_list.cpp plain_games.cpp record.cpp)
