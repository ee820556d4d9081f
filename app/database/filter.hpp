#pragma once

#include "app/database/catalogue.hpp"

namespace inarow::database {

/// Both ends are included.
struct Years {
    int first = 1;
    int last = 9999;

    /// Reads "2019", "2015-2020", "2015-" or "-2020".
    static std::optional<Years> parse(const QString& text);

    friend bool operator==(const Years&, const Years&) = default;
};

/// Which games count. What is left empty lets all through.
struct Filter {
    enum class Source : std::uint8_t { All, Imported, Library };

    /// A whole name, or else words that a name must contain. So is the event.
    QString player{};
    /// The colour that the player had.
    Colour colour = Colour::None;
    QString event{};
    /// A rule set, an opening, or both, as in "renju/swap2".
    QString rule{};
    std::optional<Years> years{};
    Source source = Source::All;

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// A filter made ready for the games of one catalogue.
class CatalogueFilter {
public:
    /// A whole name in the other catalogue is a whole name here too.
    CatalogueFilter(const Filter& filter, const Catalogue& catalogue, const Catalogue& other);

    bool admits(const Facts& game) const;

private:
    const Catalogue& catalogue_;
    Colour colour_;
    std::optional<Years> years_;
    /// Whether each number passes. They are empty where all do.
    std::vector<bool> players_;
    std::vector<bool> events_;
    std::vector<bool> rules_;
};

} // namespace inarow::database
