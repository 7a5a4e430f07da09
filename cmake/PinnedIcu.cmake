# ICU's converters and its detector of encodings, for systems that have no package of ICU.
set(icu_common
    charstr cmemory cstring putil uarrsort ucln_cmn ucmndata ucnv ucnv_bld ucnv_cb ucnv_cnv ucnv_err
    ucnv_ext ucnv_io ucnv_u16 ucnv_u32 ucnv_u8 ucnv2022 ucnvlat1 ucnvmbcs udata udatamem udataswp
    uenum uhash uinvchar umapfile umath umutex uobject ustring ustrtrns utf_impl utrace stringpiece
    unistr appendable uinit ucol_swp utrie_swap ustrenum ustr_cnv ustrfmt)
list(TRANSFORM icu_common REPLACE ".+" "source/common/\\0.cpp")
kansosen_build_dependency(ICU ICU::uc INCLUDE source/common
    SOURCES ${icu_common} source/i18n/cs*.cpp source/i18n/inputext.cpp source/i18n/ucsdet.cpp
            source/i18n/ucln_in.cpp FROM
    URL https://github.com/unicode-org/icu/releases/download/release-72-1/icu4c-72_1-src.tgz
    URL_HASH SHA256=a2d2d38217092a7ed56635e34467f92f976b370e20182ad325edea6681a71d68)
add_library(ICU::i18n ALIAS pinned_ICU)
FetchContent_GetProperties(ICU)
target_include_directories(pinned_ICU SYSTEM PUBLIC ${icu_SOURCE_DIR}/source/i18n)
target_compile_definitions(pinned_ICU
    PUBLIC U_STATIC_IMPLEMENTATION
    PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:U_COMMON_IMPLEMENTATION;U_I18N_IMPLEMENTATION>"
            U_ENABLE_DYLOAD=0 UCONFIG_NO_FILE_IO=1
            UCONFIG_ONLY_HTML_CONVERSION=1 UCONFIG_NO_COLLATION=1 U_CHARSET_IS_UTF8=1)
set_target_properties(pinned_ICU PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON)
if(WIN32)
    target_sources(pinned_ICU PRIVATE ${CMAKE_CURRENT_LIST_DIR}/icu_without_locales.cpp)
endif()

# Of ICU's 30 MB of data, only the names and tables of encodings are kept: Shift-JIS, EUC-JP, the
# Chinese and Korean ones, and the usual European ones.
set(icu_tables
    ibm-943_P15A-2003 euc-jp-2007 jisx-212 gb18030 windows-936-2000 ibm-1383_P110-1999
    ibm-1386_P100-2001 ibm-1363_P11B-1998 ibm-1373_P100-2002
    windows-950-2000 windows-949-2000 ibm-970_P110_P110-2006_U2 ibm-5346_P100-1998
    ibm-5347_P100-1998 ibm-5348_P100-1997 ibm-912_P100-1995 ibm-923_P100-1998 ibm-878_P100-1996)
list(TRANSFORM icu_tables APPEND .cnv)
find_program(ICUPKG icupkg REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(GENCCODE genccode REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/sbin)
set(icu_data ${PROJECT_BINARY_DIR}/icu_data)
list(JOIN icu_tables "\n" icu_items)
file(CONFIGURE OUTPUT ${icu_data}/items.txt CONTENT "cnvalias.icu\n${icu_items}\n")
add_custom_command(OUTPUT ${icu_data}/icudt72_dat.c
    COMMAND ${ICUPKG} -x items.txt -d . ${icu_SOURCE_DIR}/source/data/in/icudt72l.dat
    COMMAND ${ICUPKG} -tl -a items.txt -s . new icudt72l.dat
    COMMAND ${CMAKE_COMMAND} -E rename icudt72l.dat icudt72.dat # For the symbol that ICU looks for.
    COMMAND ${GENCCODE} -d . icudt72.dat
    DEPENDS ${icu_data}/items.txt WORKING_DIRECTORY ${icu_data} VERBATIM)
target_sources(pinned_ICU PRIVATE ${icu_data}/icudt72_dat.c)
