#pragma once

#include "app/formats/draft.hpp"

/// Boards drawn as text, as `inarow-cli show` draws them, with or without the coordinates.
namespace inarow::formats {

/// The length of the diagram that starts at this line, or 0.
std::size_t diagramLength(std::string_view text);

struct Diagram {
    PartialSpec spec{};
    Setup setup{};
};

/// The diagram is part of the game's text, where a heading may give the rules and a caption the
/// colour to move.
Diagram readDiagram(std::string_view diagram, std::string_view game, const PartialSpec& stated);

} // namespace inarow::formats
