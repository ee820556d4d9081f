inarow_layer(database
    SOURCES
        canonical_position.cpp
        catalogue.cpp
        connection.cpp
        entry.cpp
        explorer.cpp
        filter.cpp
        importer.cpp
        library_index.cpp
        store.cpp
    USES inarow::storage Qt6::Sql)
