# What a Linux desktop needs beside the programs. tools/make-packages packs the components.

install(FILES man/kansosen-cli.6 man/kansosen-worker.6 DESTINATION share/man/man6)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/kansosen)

if(KANSOSEN_GUI)
    set(id org.kansosen.Kansosen)
    install(FILES man/kansosen.6 DESTINATION share/man/man6)
    install(FILES ${id}.desktop DESTINATION share/applications)
    install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
    install(FILES ${id}.mime.xml DESTINATION share/mime/packages RENAME ${id}.xml)
    install(FILES ../icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
    install(FILES ../icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME ${id}.png)
endif()

if(KANSOSEN_SERVER)
    install(FILES ../server/kansosen-stats-server.8 DESTINATION share/man/man8 COMPONENT server)
    install(FILES ${PROJECT_SOURCE_DIR}/docs/stats-server.md
            DESTINATION share/doc/kansosen-stats-server COMPONENT server)
endif()
