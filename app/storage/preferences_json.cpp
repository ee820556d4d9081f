#include "app/storage/preferences_json.hpp"

#include "app/model/game_fields.hpp"

namespace inarow::json {
namespace {

constexpr auto themeWords = std::to_array<std::string_view>({"system", "light", "dark"});
constexpr auto styleWords = std::to_array<std::string_view>({"marks", "stones"});
constexpr auto sideWords = std::to_array<std::string_view>({"first", "second", "alternate"});
constexpr auto coachWords = std::to_array<std::string_view>({"never", "always"});

} // namespace

// To store a new member, add its line here. The keys and the words are promises: see
// docs/saving.md.
void fields(auto& field, Preferences& all) {
    field("language", all.language);
    field("theme", all.theme, Words{themeWords});
    field("boardStyle", all.boardStyle, Words{styleWords});
    field("coordinates", all.coordinates);
    field("moveNumbers", all.moveNumbers);
    field("animations", all.animations);
    field("sounds", all.sounds);
    field("confirmClicks", all.confirmClicks);
    field("showThreats", all.showThreats);
    field("replayStep", all.replayStep, Range{10, 60'000});
    field("computerLevel", all.computerLevel, Range{1, topLevel});
    field("side", all.side, Words{sideWords});
    field("coach", all.coach, Words{coachWords});
    field("analysisLines", all.analysisLines, Range{1, 10});
    field("analyst", all.analyst);
    field("lastChoices", all.lastChoices);
    field("engines", all.engines);
    field("recentFiles", all.recentFiles);
    field("onlineName", all.onlineName);
    field("onlineServer", all.onlineServer);
    field("windowGeometry", all.windowGeometry);
    field("panelWidth", all.panelWidth, Range{0, 100'000});
}

void fields(auto& field, GameChoices& choices) {
    field("rules", choices.spec);
    field("seats", choices.participants);
    field("clock", choices.clock);
}

void fields(auto& field, Participant& participant) {
    field("name", participant.name);
    field("level", participant.level, Range{engineLevel, topLevel});
}

void fields(auto& field, EngineEntry& engine) {
    field("name", engine.name);
    field("program", engine.program);
    field.sparse("threads", engine.threads, Range{0, 256});
    field.sparse("megabytes", engine.megabytes, Range{0, 1 << 20});
}

} // namespace inarow::json

namespace inarow {

QJsonObject preferencesToJson(const Preferences& preferences) {
    return json::Writer::write(preferences);
}

Preferences preferencesFromJson(const QJsonObject& object) {
    auto preferences = json::Reader(object).read<Preferences>();

    // Values that are each in range may still make no sense together.
    if (validate(preferences.lastChoices.spec))
        preferences.lastChoices.spec = {};
    preferences.engines.removeIf([](const EngineEntry& engine) {
        return engine.name.isEmpty() || engine.program.isEmpty();
    });
    return preferences;
}

} // namespace inarow
