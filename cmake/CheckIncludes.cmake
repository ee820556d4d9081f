# Fails unless every include in FOLDER names a library's header, or one by its folder from the top,
# and that folder matches REACHABLE.
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(file IN LISTS files)
    file(STRINGS ${file} lines ENCODING UTF-8
         REGEX "^[ \t]*#[ \t]*include[ \t]*(\"|<(/|[A-Za-z]:|\\.|(app|engine|tests|ui)/))")
    list(FILTER lines EXCLUDE REGEX "\"(${REACHABLE}/[a-z0-9_]+\\.hpp|[a-z0-9_]+\\.moc)\"")
    foreach(line IN LISTS lines)
        message(SEND_ERROR " ${file}: ${line} leaves the layer. Name the header with its folder, and its layer in USES")
    endforeach()
endforeach()
