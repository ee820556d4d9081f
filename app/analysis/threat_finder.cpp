#include "app/analysis/threat_finder.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/model/phrases.hpp"
#include "engine/rules/threats.hpp"

namespace inarow {
namespace {

/// A winning line, whose first stone has the colour.
std::vector<Stone> stonesOfWin(const ai::ForcedWin& win, Colour colour) {
    std::vector<Stone> stones;
    for (const Move move : win.line) {
        if (move.isStone())
            stones.push_back({move.cell(), colour});
        colour = rivalOf(colour);
    }
    return stones;
}

int turnsOfWin(const ai::ForcedWin& win) {
    return static_cast<int>(win.line.size() + 1) / 2;
}

QString namesOfDefences(const ai::Defences& defences, ai::Defence::Effect effect) {
    QStringList names;
    for (const ai::Defence& each : defences.moves) {
        if (each.effect == effect)
            names.append(AnalysisText::move(each.move));
    }
    return names.join(u' ');
}

Mark markOfDefence(const ai::Defence& defence) {
    constexpr std::array shapes{Mark::Shape::Circle, Mark::Shape::Triangle, Mark::Shape::Cross,
                                Mark::Shape::Label};
    const Mark::Shape shape = shapes.at(static_cast<std::size_t>(defence.effect));
    return {defence.move.cell(), shape, shape == Mark::Shape::Label ? "?" : ""};
}

} // namespace

ThreatFinder::ThreatFinder(GameController& controller, const Settings& settings, std::int64_t nodes,
                           QObject* parent)
    : QObject(parent), controller_(controller), model_(controller.model()), settings_(settings),
      nodes_(nodes) {
    connect(&model_, &GameModel::positionChanged, this, &ThreatFinder::withdraw);
    connect(&controller, &GameController::changed, this, [this] {
        if (!canAsk())
            withdraw();
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) { show(reason); });
}

bool ThreatFinder::canAsk() const {
    return controller_.hintsAllowed() && ai::suitsThreatStudy(model_.viewed());
}

void ThreatFinder::ask(Question question) {
    if (!canAsk())
        return;
    controller_.noteHelp();
    job_.start([this, question, position = model_.viewed(), nodes = nodes_](const auto& stop,
                                                                            const auto& post) {
        search::Budget budget(search::anyTime, nodes, search::steadyTime, stop);
        const ai::Attack most = question == Question::Vcf ? ai::Attack::Vcf : ai::Attack::Vct;
        if (question == Question::Defences)
            post([this, found = ai::findDefences(position, budget)] { showDefences(found); });
        else if (question == Question::Threat)
            post([this, found = ai::findThreat(position, budget)] { showThreat(found); });
        else
            post([this, most, found = ai::findWin(position, most, budget)] {
                showWin(found, most);
            });
    });
    text_ = tr("Searching… Esc stops it.");
    drawing_ = {};
    searching_ = true;
    emit changed();
}

void ThreatFinder::withdraw() {
    job_.cancel();
    if (!text_.isEmpty())
        show({});
}

void ThreatFinder::show(const QString& text, Overlay drawing) {
    text_ = text;
    drawing_ = std::move(drawing);
    searching_ = false;
    emit changed();
}

QString ThreatFinder::nameOf(Colour colour) const {
    return Phrases::colour(colour, settings_->styleFor(model_.viewed().spec()));
}

void ThreatFinder::showWin(const ai::ForcedWin& win, ai::Attack asked) {
    const Colour colour = model_.viewed().toMove();
    QString text;
    if (win.result == ai::ForcedWin::Result::None)
        text = asked == ai::Attack::Vcf ? tr("%1 has no win by fours.")
                                        : tr("%1 has no win by threes and fours.");
    else if (!win.found())
        text = asked == ai::Attack::Vcf
                   ? tr("No win by fours was found for %1, but there may be one.")
                   : tr("No win by threes and fours was found for %1, but there may be one.");
    else if (win.attack == ai::Attack::Five)
        text = tr("%1 makes five at %2.");
    else if (win.attack == ai::Attack::Vcf)
        text = tr("%1 wins by fours in %n: %2.", nullptr, turnsOfWin(win));
    else
        text = tr("%1 wins by threes and fours in %n: %2.", nullptr, turnsOfWin(win));
    text = win.found() ? text.arg(nameOf(colour), AnalysisText::line(win.line))
                       : text.arg(nameOf(colour));
    show(Phrases::capitalised(text), {.line = stonesOfWin(win, colour)});
}

void ThreatFinder::showThreat(const ai::ForcedWin& threat) {
    const Colour colour = rivalOf(model_.viewed().toMove());
    QString text;
    if (threat.result == ai::ForcedWin::Result::None)
        text = tr("%1 threatens no win by threes and fours.");
    else if (!threat.found())
        text = tr("No threat was found for %1, but there may be one.");
    else if (threat.attack == ai::Attack::Five)
        text = tr("%1 threatens five at %2.");
    else if (threat.attack == ai::Attack::Vcf)
        text = tr("%1 threatens to win by fours in %n: %2.", nullptr, turnsOfWin(threat));
    else
        text =
            tr("%1 threatens to win by threes and fours in %n: %2.", nullptr, turnsOfWin(threat));
    text = threat.found() ? text.arg(nameOf(colour), AnalysisText::line(threat.line))
                          : text.arg(nameOf(colour));
    show(Phrases::capitalised(text), {.line = stonesOfWin(threat, colour)});
}

void ThreatFinder::showDefences(const ai::Defences& defences) {
    using Effect = ai::Defence::Effect;
    if (!defences.threat.found())
        return showThreat(defences.threat);
    QStringList sentences;
    const auto tell = [&](Effect effect, const QString& pattern) {
        if (const QString names = namesOfDefences(defences, effect); !names.isEmpty())
            sentences.append(pattern.arg(names));
    };
    tell(Effect::Holds, tr("Defences (○): %1."));
    //: Moves that may or may not stop a threat.
    tell(Effect::Unsettled, tr("Not settled (?): %1."));
    if (sentences.isEmpty() && !namesOfDefences(defences, Effect::Delays).isEmpty())
        sentences.append(tr("No move defends at once."));
    else if (sentences.isEmpty())
        sentences.append(defences.complete ? tr("No move defends.")
                                           : tr("No move was found that defends."));
    tell(Effect::Delays, tr("Fours that only put it off (△): %1."));
    //: Moves that stop one threat, and allow another forced win.
    tell(Effect::Loses, tr("Blocks that lose later (×): %1."));
    if (!defences.complete)
        sentences.append(tr("Moves far from the threat were not tried."));

    Overlay drawing{.tone = Overlay::Tone::Good};
    for (const ai::Defence& each : defences.moves) {
        if (each.move.isStone())
            drawing.marks.push_back(markOfDefence(each));
    }
    if (namesOfDefences(defences, Effect::Holds).isEmpty())
        drawing.tone = Overlay::Tone::Plain;
    show(Phrases::paragraph(sentences), drawing);
}

} // namespace inarow
