adoube_library(adoube_openings adoube_game)

# The table is compiled in, as rows of three strings.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS openings.tsv)
file(READ openings.tsv rows)
string(REGEX REPLACE "([^\t\n]+)\t([^\t\n]+)\t([^\t\n]+)" "{\"\\1\", \"\\2\", \"\\3\"}," rows "${rows}")
file(CONFIGURE OUTPUT generated/opening_rows.inc CONTENT "${rows}" @ONLY)
target_include_directories(adoube_openings PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
