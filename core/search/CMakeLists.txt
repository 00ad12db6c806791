adoube_library(adoube_search adoube_notation adoube_tablebase Threads::Threads)

# Links a weights file into the library as the constant NAME, so that it is ready without being read or copied.
function(adoube_weights name file header namespace)
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(SIZE ${path} size)
    set(section ".section .rodata")
    set(symbol ${name})
    if(APPLE)
        set(section ".const_data")
        set(symbol _${name})
    elseif(WIN32)
        set(section ".section .rdata")
    endif()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "search/@header@"
#include <bit>
static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(adoube::@namespace@::@name@) == @size@, "The network's shape differs from that of @file@.");
__asm__("@section@\n.balign 64\n.globl @symbol@\n@symbol@:\n.incbin \"@path@\"\n.text");
]])
    target_sources(adoube_search PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON OBJECT_DEPENDS ${path})
endfunction()

adoube_weights(adoubeEvaluationWeights weights.bin network.h network)
adoube_weights(adoubePolicyWeights human/policy.bin human/policy_network.h policy)
