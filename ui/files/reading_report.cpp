#include "ui/files/reading_report.hpp"

#include "app/model/phrases.hpp"
#include "app/model/presets.hpp"
#include "ui/widgets/actions.hpp"

#include <QMenu>

namespace inarow {

ReadingReport::ReadingReport(GameOpener& opener, const GameModel& model, Notices& notices,
                             QWidget& window)
    : QObject(&opener), model_(model), notices_(notices), window_(window) {
    QAction* const cancel =
        makeAction(this, "cancelReading", tr("Cancel"), [&opener] { opener.cancel(); });
    progressDelay_.setSingleShot(true);
    progressDelay_.setInterval(150);
    connect(&progressDelay_, &QTimer::timeout, this, [this, cancel] {
        Notice& notice = notices_.on(Notices::Topic::Reading);
        notice.setProgress(percent_);
        notice.display(tr("Reading %1…").arg(reading_), false, cancel);
    });
    connect(&opener, &GameOpener::started, this, [this](const QString& name) {
        reading_ = name;
        percent_ = 0;
        progressDelay_.start();
    });
    connect(&opener, &GameOpener::progressed, this, [this](int percent) {
        percent_ = percent;
        if (!progressDelay_.isActive())
            notices_.on(Notices::Topic::Reading).setProgress(percent);
    });
    connect(&opener, &GameOpener::ended, this, [this] {
        progressDelay_.stop();
        notices_.withdraw(Notices::Topic::Reading);
    });
    connect(&opener, &GameOpener::opened, this, &ReadingReport::onOpened);
    connect(&opener, &GameOpener::failed, this, &ReadingReport::onFailed);
    connect(&model_, &GameModel::gameLoaded, this, [this] {
        notices_.withdraw(Notices::Topic::Report);
        notices_.withdraw(Notices::Topic::Writing);
    });
}

void ReadingReport::onOpened(const GameSource& source, const QStringList& warnings, Origin origin,
                             bool rulesGuessed) {
    constexpr qsizetype mostLines = 4;
    const GameSpec& spec = model_.record().spec;
    const bool recalled = source.recalled && source.readAs->win == spec.win &&
                          source.readAs->restriction == spec.restriction;
    // Only a file can be read again. Another guess than freestyle may have its own warning.
    const bool canReread = (rulesGuessed || recalled) && origin == Origin::ForeignFile;
    QStringList lines = warnings;
    const bool freestyle =
        spec.win == WinCondition::AtLeast && spec.restriction == Restriction::None;
    if (recalled)
        lines.prepend(tr("it was read as you last chose: %1").arg(Phrases::summary(spec)));
    else if (canReread && (freestyle || warnings.isEmpty()))
        lines.prepend(tr("no rules are named, so it was read as %1").arg(Phrases::game(spec)));
    if (lines.isEmpty())
        return;
    // The last may say where a damaged file went.
    if (const qsizetype excess = lines.size() - mostLines; excess > 0) {
        lines.remove(mostLines - 2, excess + 1);
        lines.insert(mostLines - 2, tr("%n more warnings", "", static_cast<int>(excess) + 1));
    }
    Notice& notice = notices_.on(Notices::Topic::Report);
    notice.display(tr("In %1: %2.").arg(source.name(), lines.join(tr(";\n"))), false);
    if (canReread)
        notice.offer(otherRulesFor(source));
}

QMenu& ReadingReport::otherRulesFor(const GameSource& source) {
    if (otherRules_ == nullptr) {
        otherRules_ = new QMenu(tr("Read as…"), &window_);
        otherRules_->setObjectName("otherRules");
    }
    otherRules_->clear();
    const GameSpec& guessed = model_.record().spec;
    for (const Preset& preset : Preset::all()) {
        const GameSpec& rules = preset.spec;
        const bool same = rules.win == guessed.win && rules.restriction == guessed.restriction;
        if (same || rules.k != guessed.k || rules.width == maxSide ||
            rules.opening != Opening::Free)
            continue;
        GameSource again = source;
        again.readAs = rules;
        again.readAs->width = guessed.width;
        again.readAs->height = guessed.height;
        again.recalled = false;
        otherRules_->addAction(preset.title, this, [this, again] { emit rereadWanted(again); });
    }
    return *otherRules_;
}

void ReadingReport::onFailed(const GameSource& source, const formats::ReadError& error) {
    notices_.on(Notices::Topic::Report)
        .display(tr("Cannot open %1: %2.").arg(source.name(), error.message), true);
}

} // namespace inarow
