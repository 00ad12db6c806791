adoube_library(adoube_search adoube_notation Threads::Threads)

# The weights are compiled in, four to a word.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS weights.bin)
file(READ weights.bin digits HEX)
string(REGEX REPLACE "(................)" "0x\\1,\n" words "${digits}")
file(CONFIGURE OUTPUT generated/weight_words.cpp @ONLY CONTENT [[
#include "search/network.h"
static constexpr std::uint64_t words[] = {@words@};
static_assert(sizeof(words) == sizeof(std::int16_t) * adoube::network::parameterCount, "The shape has changed.");
std::span<const std::uint64_t> adoube::network::weightWords() { return words; }
]])
target_sources(adoube_search PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/weight_words.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/generated/weight_words.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
