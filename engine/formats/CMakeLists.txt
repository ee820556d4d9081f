inarow_layer(formats
    SOURCES move_tokens.cpp partial_spec.cpp typed_moves.cpp wording.cpp
    USES inarow::record Qt6::Core)
