# Lets Qt Multimedia build without Qt's shader compiler. Only its video needs shaders, and Adoube plays only sound.
if(NOT TARGET Qt::ShaderTools)
    add_library(Qt::ShaderTools INTERFACE IMPORTED)
endif()
function(qt_internal_add_shaders)
endfunction()
