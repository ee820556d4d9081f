# Gives a target `std::string_view FUNCTION()`, in a namespace, which returns the bytes of a file.
# Qt's resources would do, but the engine has no Qt.
function(inarow_embed target namespace function path)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
namespace @namespace@ {
std::string_view @function@() {
    static constexpr char bytes[] = {@bytes@};
    return {bytes, sizeof bytes};
}
}
]])
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endfunction()
