#include "app/progress/family_json.hpp"

#include "app/model/game_fields.hpp"
#include "app/model/settings.hpp"

#include <stdexcept>

namespace inarow::json {
namespace {

[[noreturn]] void rejectField(const char* key) {
    throw std::invalid_argument(key);
}

struct Real {
    double least = 0;
    double most = 0;

    QJsonValue encode(double number) const { return number; }
    bool decode(const QJsonValue& json, double& number) const {
        number = json.toDouble(least - 1);
        return number >= least && number <= most;
    }
};

/// YYYY-MM-DD.
struct Day {
    QJsonValue encode(QDate day) const { return day.toString(Qt::ISODate); }
    bool decode(const QJsonValue& json, QDate& day) const {
        day = QDate::fromString(json.toString(), Qt::ISODate);
        return day.isValid();
    }
};

/// "h8" or "offer:h8", and a departure with its seat, "resign:2".
struct MoveName {
    QJsonValue encode(Move move) const {
        const QString name = QString::fromStdString(moveName(move));
        return move.isDeparture() ? QString(name + ':' + QString::number(indexOf(move.seat()) + 1))
                                  : name;
    }
    bool decode(const QJsonValue& json, Move& move) const {
        const QString text = json.toString();
        const int seat = std::clamp(text.section(':', 1).toInt(), 1, maxPlayers);
        std::optional<Move> parsed =
            parseMove(text.section(':', 0, 0).toStdString(), seatAt(seat - 1));
        if (!parsed || !parsed->isDeparture())
            parsed = parseMove(text.toStdString(), Seat::First);
        move = parsed.value_or(move);
        return parsed.has_value();
    }
};

struct Flag {
    QJsonValue encode(bool flag) const { return flag; }
    bool decode(const QJsonValue& json, bool& flag) const {
        flag = json.toBool();
        return json.isBool();
    }
};

struct Utf8 {
    QJsonValue encode(const std::string& text) const { return QString::fromStdString(text); }
    bool decode(const QJsonValue& json, std::string& text) const {
        text = json.toString().toStdString();
        return json.isString();
    }
};

/// A struct with a list of fields, which is read whole or not at all.
struct Nested {
    QJsonValue encode(const auto& value) const { return Writer::write(value); }
    bool decode(const QJsonValue& json, auto& value) const {
        try {
            value = Reader(json.toObject(), rejectField).read(value);
            return json.isObject();
        } catch (const std::invalid_argument&) {
            return false;
        }
    }
};

/// These two leave out an item that does not fit.
template <typename Format>
struct ListOf {
    Format format{};

    QJsonValue encode(const auto& items) const {
        QJsonArray array;
        for (const auto& item : items)
            array.append(format.encode(item));
        return array;
    }
    bool decode(const QJsonValue& json, auto& items) const {
        const QJsonArray array = json.toArray();
        for (const auto& element : array) {
            if (!format.decode(element, items.emplace_back()))
                items.pop_back();
        }
        return json.isArray() && std::ssize(items) == array.size();
    }
};

template <typename Format>
struct MapOf {
    Format format{};

    QJsonValue encode(const auto& items) const {
        QJsonObject object;
        for (auto item = items.begin(); item != items.end(); ++item)
            object.insert(item.key(), format.encode(item.value()));
        return object;
    }
    bool decode(const QJsonValue& json, auto& items) const {
        const QJsonObject object = json.toObject();
        for (auto item = object.begin(); item != object.end(); ++item) {
            if (!format.decode(item.value(), items[item.key()]))
                items.remove(item.key());
        }
        return json.isObject() && items.size() == object.size();
    }
};

constexpr Range counted{0, 1'000'000'000};

} // namespace

// The keys are promises: see docs/progress.md.
void fields(auto& field, Family& family) {
    field("profiles", family.profiles);
    field.require("profiles", !family.profiles.isEmpty());
    field("lastUsed", family.lastUsed);
    field("ratedGames", family.ratedGames);
}

void fields(auto& field, Profile& profile) {
    field("name", profile.name);
    field.require("name", !profile.name.isEmpty());
    field("formerNames", profile.formerNames);
    field("standings", profile.standings, ListOf<Nested>{});
    field("scores", profile.scores, MapOf<Nested>{});
    field("puzzleRating", profile.puzzleRating, Nested{});
    field("puzzles", profile.puzzles, MapOf<Flag>{});
    field("dailyPuzzles", profile.dailyPuzzles, ListOf<Day>{});
    std::sort(profile.dailyPuzzles.begin(), profile.dailyPuzzles.end());
    field("lessons", profile.lessons);
    field("mistakes", profile.mistakes, ListOf<Nested>{});
}

void fields(auto& field, Standing& standing) {
    field("rules", standing.spec);
    field.require("rules", !validate(standing.spec));
    field("rating", standing.rating);
    field("score", standing.score);
    field("beaten", standing.beaten, ListOf<Range>{{1, topLevel}});
    field.sparse("lastPlayed", standing.lastPlayed, Day{});
}

void fields(auto& field, Rating& rating) {
    field("value", rating.value, Real{Rating::lowest, Rating::highest});
    field("deviation", rating.deviation, Real{0, Rating::newcomersDeviation});
    field("volatility", rating.volatility, Real{1e-9, Rating::mostVolatile});
}

void fields(auto& field, Score& score) {
    field("wins", score.wins, counted);
    field("draws", score.draws, counted);
    field("losses", score.losses, counted);
}

void fields(auto& field, Mistake& mistake) {
    field("rules", mistake.spec);
    field.sparse("setup", mistake.setup);
    field("moves", mistake.moves, ListOf<MoveName>{});
    field("played", mistake.played, MoveName{});
    field("successes", mistake.repetition.successes, counted);
    field.sparse("due", mistake.repetition.due, Day{});
    field.sparse("before", mistake.before, ListOf<Nested>{});
    field.sparse("after", mistake.after, ListOf<Nested>{});
}

void fields(auto& field, Property& property) {
    field("name", property.name);
    field("values", property.values, ListOf<Utf8>{});
}

void fields(auto& field, Setup& setup) {
    field("stones", setup.stones, ListOf<Nested>{});
    int toMove = indexOf(setup.toMove) + 1;
    field("toMove", toMove, Range{1, maxPlayers});
    setup.toMove = colourAt(toMove - 1);
}

void fields(auto& field, Stone& stone) {
    Move move = Move::stone(stone.cell);
    int colour = indexOf(stone.colour) + 1;
    field("cell", move, MoveName{});
    field.require("cell", move.isStone());
    field("colour", colour, Range{1, maxPlayers});
    stone = {move.cell(), colourAt(colour - 1)};
}

} // namespace inarow::json

namespace inarow {

QJsonObject familyToJson(const Family& family) {
    return json::Writer::write(family);
}

std::optional<Family> familyFromJson(const QJsonObject& object) {
    try {
        return json::Reader(object, json::rejectField).read<Family>();
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::optional<Family> salvageFamily(const QJsonObject& object) {
    Family family = json::Reader(object).read(Family{.profiles = {}});
    family.profiles.removeIf([](const Profile& each) { return each.name.isEmpty(); });
    return family.profiles.isEmpty() ? std::nullopt : std::optional(family);
}

} // namespace inarow
