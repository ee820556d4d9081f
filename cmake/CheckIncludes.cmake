# Fails if a file in FOLDER includes by a path that could reach any layer: absolute, or with "..".
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(file IN LISTS files)
    file(STRINGS ${file} lines ENCODING UTF-8
         REGEX "^[ \t]*#[ \t]*include[ \t]*[\"<](/|[A-Za-z]:|[^\">]*\\.\\.)")
    foreach(line IN LISTS lines)
        message(SEND_ERROR " ${file}: ${line} leaves the layer. Name the header alone, and its layer in USES")
    endforeach()
endforeach()
