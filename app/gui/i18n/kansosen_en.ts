<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CollectionPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExplorerFilterSheet</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExplorerPanel</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ArchiveController</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ClockDisplay</name>
    <message numerus="yes">
        <source>You have %n second(s) left</source>
        <translation>
            <numerusform>You have %n second left</numerusform>
            <numerusform>You have %n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n second(s) left</source>
        <translation>
            <numerusform>%1 has %n second left</numerusform>
            <numerusform>%1 has %n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kansosen::gui::CollectionModel</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kansosen::gui::PracticeController</name>
    <message numerus="yes">
        <source>%n position(s) due</source>
        <translation>
            <numerusform>%n position is due</numerusform>
            <numerusform>%n positions are due</numerusform>
        </translation>
    </message>
</context>
</TS>
