# Run by cpack on the staged files, to add what Debian's policy asks of a package's documents.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/inarow)
configure_file(${CPACK_RESOURCE_FILE_LICENSE} ${doc}/copyright COPYONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/../resources/desktop/debian-changelog ${doc}/changelog
               COPYONLY)
execute_process(COMMAND gzip --best --no-name --recursive ${share}/man ${doc}/changelog
                COMMAND_ERROR_IS_FATAL ANY)
# Whatever the builder's umask is.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
