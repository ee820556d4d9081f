#include "ui/widgets/replay_bar.hpp"

#include "ui/widgets/actions.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/step_keys.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

namespace inarow {
namespace {

QString speedText(Milliseconds step) {
    const double speed = std::chrono::duration<double>(Preferences().replayStep) / step;
    return ReplayBar::tr("%L1×").arg(speed);
}

} // namespace

ReplayBar::ReplayBar(GameModel& model, Settings& settings, QWidget* parent)
    : QWidget(parent), model_(model), settings_(settings),
      first_(makeAction(this, "first", tr("&First move"), [this] { model_.viewIndex(0); },
                        {Qt::Key_Home})),
      previous_(makeAction(this, "previous", tr("Pr&evious move"),
                           [this] { model_.viewIndex(model_.viewedIndex() - 1); },
                           {Qt::Key_PageUp, tr("Alt+Left")})),
      play_(makeAction(this, "play", tr("&Replay"), [this] { togglePlayback(); },
                       {tr("Ctrl+Space")})),
      next_(makeAction(this, "next", tr("&Next move"),
                       [this] { model_.viewIndex(model_.viewedIndex() + 1); },
                       {Qt::Key_PageDown, tr("Alt+Right")})),
      last_(makeAction(this, "last", tr("&Last move"),
                       [this] { model_.viewIndex(slider_->maximum()); }, {Qt::Key_End})),
      previousVariation_(makeAction(this, "previousVariation", tr("Previ&ous variation"),
                                    [this] { model_.view(variation(-1)); }, {tr("Alt+Up")})),
      nextVariation_(makeAction(this, "nextVariation", tr("Next &variation"),
                                [this] { model_.view(variation(1)); }, {tr("Alt+Down")})),
      slider_(new QSlider(Qt::Horizontal)), counter_(new QLabel), speed_(makeSpeedButton()),
      keys_(new StepKeys(this)) {
    first_->setIcon(icon("first"));
    previous_->setIcon(icon("previous"));
    next_->setIcon(icon("next"));
    last_->setIcon(icon("last"));
    slider_->setAccessibleName(tr("Move on view"));
    slider_->setFocusPolicy(Qt::TabFocus);
    counter_->setProperty("quiet", true);
    counter_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    counter_->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("00 / 00")));

    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QAction* const action : {first_, previous_, play_, next_, last_}) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize(withFont({20, 20}));
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    layout->addSpacing(8);
    layout->addWidget(slider_, 1);
    layout->addSpacing(8);
    layout->addWidget(counter_);
    layout->addSpacing(4);
    layout->addWidget(speed_);

    connect(slider_, &QSlider::valueChanged, &model, &GameModel::viewIndex);
    connect(keys_, &StepKeys::stepped, this,
            [this](int offset) { (offset < 0 ? previous_ : next_)->trigger(); });
    connect(&playback_, &QTimer::timeout, this, &ReplayBar::advancePlayback);
    connect(&settings, &Settings::changed, this, &ReplayBar::refresh);
    connect(&model, &GameModel::positionChanged, this, [this] {
        if (!advancing_) // Whatever else moves the view ends a playback.
            playback_.stop();
        refresh();
    });
    refresh();
}

QList<QAction*> ReplayBar::replayActions() const {
    return {first_, previous_, play_, next_, last_, previousVariation_, nextVariation_};
}

QToolButton* ReplayBar::makeSpeedButton() {
    auto* const button = new QToolButton;
    button->setObjectName("speed");
    button->setToolTip(tr("Replay speed"));
    button->setAccessibleName(tr("Replay speed"));
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const int step : {1600, 800, 400, 200, 50}) {
        button->menu()->addAction(speedText(Milliseconds(step)), this, [this, step] {
            settings_.set(&Preferences::replayStep, Milliseconds(step));
        });
    }
    return button;
}

void ReplayBar::togglePlayback() {
    if (playback_.isActive()) {
        playback_.stop();
    } else {
        if (model_.viewedIndex() == slider_->maximum())
            model_.viewIndex(0);
        playback_.start();
    }
    refresh();
}

void ReplayBar::advancePlayback() {
    const QScopedValueRollback guard(advancing_, true);
    if (model_.viewedIndex() + 1 >= slider_->maximum())
        playback_.stop();
    model_.viewIndex(model_.viewedIndex() + 1);
}

// The neighbour of the move on view among the moves tried in its place, going round.
NodeId ReplayBar::variation(int offset) const {
    const NodeId node = model_.viewedNode();
    if (node == NodeId::Root)
        return node;
    const std::vector<NodeId> siblings = model_.tree().children(model_.tree().parent(node));
    const auto place = std::ranges::find(siblings, node) - siblings.begin();
    return siblings[(place + offset + std::ssize(siblings)) % std::ssize(siblings)];
}

void ReplayBar::refresh() {
    const int index = model_.viewedIndex();
    const int end = static_cast<int>(model_.line().size()) - 1;
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, end);
    slider_->setPageStep(std::max(1, end / 10));
    slider_->setValue(index);
    slider_->setEnabled(end > 0);
    counter_->setText(tr("%1 / %2")
                          .arg(model_.tree().moveNumber(model_.viewedNode()))
                          .arg(model_.tree().moveNumber(model_.line().back())));

    first_->setEnabled(index > 0);
    previous_->setEnabled(index > 0);
    next_->setEnabled(index < end);
    last_->setEnabled(index < end);
    play_->setEnabled(end > 0);
    keys_->setEnabled(end > 0);
    if (const QString text = playback_.isActive() ? tr("Stop the &replay") : tr("&Replay");
        text != play_->text() || play_->icon().isNull()) {
        play_->setText(text);
        play_->setIcon(icon(playback_.isActive() ? "pause" : "play"));
        emit playingChanged(playback_.isActive());
    }
    const bool forked = variation(1) != model_.viewedNode();
    previousVariation_->setEnabled(forked);
    nextVariation_->setEnabled(forked);

    if (playback_.intervalAsDuration() != settings_->replayStep)
        playback_.setInterval(settings_->replayStep);
    speed_->setText(speedText(settings_->replayStep));
}

} // namespace inarow
