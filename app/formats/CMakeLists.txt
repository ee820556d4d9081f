find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)

inarow_layer(formats
    SOURCES
        charset.cpp
        diagram.cpp
        draft.cpp
        format.cpp
        inarow_header.cpp
        list_ending.cpp
        list_header.cpp
        list_lines.cpp
        list_notes.cpp
        list_survey.cpp
        list_terms.cpp
        losses.cpp
        merging.cpp
        move_list_index.cpp
        move_list_reader.cpp
        move_tokens.cpp
        opening_clues.cpp
        partial_spec.cpp
        psq.cpp
        reading.cpp
        renlib.cpp
        replay.cpp
        rif.cpp
        rif_opening.cpp
        sgf_header.cpp
        sgf_index.cpp
        sgf_reader.cpp
        sgf_syntax.cpp
        sgf_writer.cpp
        writing.cpp
        yixin.cpp
    USES inarow::platform inarow::record inarow::text Qt6::Core)
target_include_directories(inarow_formats SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(inarow_formats PRIVATE ${UCHARDET_LIBRARY})
