#include "review_page.hpp"

#include "action_button.hpp"
#include "actions.hpp"
#include "advice_text.hpp"
#include "line_label.hpp"
#include "phrases.hpp"
#include "tally_table.hpp"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace inarow {

ReviewPage::ReviewPage(ReviewRunner& runner, GameModel& model, const Settings& settings,
                       BoardWidget& board, const Actions& actions, QWidget* parent)
    : QScrollArea(parent), runner_(runner), model_(model), board_(board), bar_(new QProgressBar),
      progress_(makeProgress()), heading_(new LineLabel), verdict_(makeParagraph()),
      addLine_(buttonFor(makeAction(this, "addLine", tr("Add this line"), [this] { addLine(); }))),
      tallies_(new TallyTable(settings)),
      turningPoint_(
          buttonFor(makeAction(this, "turningPoint", {}, [this] { model_.view(turningNode_); }))) {
    heading_->setObjectName("verdictHeading");
    heading_->setEmphasis(1.1, QFont::DemiBold);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verdict_->setObjectName("verdict");
    verdict_->setAlignment(Qt::AlignTop);
    addLine_->setToolTip(tr("Add it to the game as a variation"));

    // The summary keeps its place as the verdicts come and go.
    auto* const words = new QVBoxLayout;
    words->setSpacing(4);
    words->addWidget(heading_);
    words->addWidget(verdict_);
    words->addWidget(addLine_, 0, Qt::AlignLeft);
    words->addStretch();

    auto* const sheet = new QWidget;
    auto* const column = new QVBoxLayout(sheet);
    column->setContentsMargins(6, 8, 6, 6);
    column->addWidget(progress_);
    column->addLayout(makeSteering(actions));
    column->addLayout(words, 1);
    column->addWidget(tallies_);
    column->addWidget(turningPoint_);
    column->addWidget(buttonFor(actions.close));
    setWidget(sheet);
    sheet->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);

    connect(&runner, &ReviewRunner::changed, this, &ReviewPage::showSummary);
    connect(&model, &GameModel::positionChanged, this, &ReviewPage::showVerdict);
}

QWidget* ReviewPage::makeProgress() {
    bar_->setAccessibleName(tr("Progress of the review"));
    bar_->setTextVisible(false);
    bar_->setFixedHeight(6);
    auto* const progress = new QWidget;
    auto* const row = new QHBoxLayout(progress);
    row->setContentsMargins({});
    row->addWidget(bar_, 1);
    row->addWidget(
        buttonFor(makeAction(this, "cancelReview", tr("Cancel"), [this] { runner_.cancel(); })));
    return progress;
}

QLayout* ReviewPage::makeSteering(const Actions& actions) {
    auto* const row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* const action : {actions.previous, actions.next}) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
    row->addStretch();
    row->addWidget(buttonFor(actions.tryAgain));
    return row;
}

void ReviewPage::showEvent(QShowEvent* /*event*/) {
    showSummary();
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    clearBoard();
}

void ReviewPage::clearBoard() {
    board_.setOverlay(BoardWidget::Layer::Flaw, {});
    board_.setOverlay(BoardWidget::Layer::Remedy, {});
}

void ReviewPage::showSummary() {
    if (!isVisible())
        return;
    progress_->setVisible(runner_.running());
    bar_->setMaximum(std::max(static_cast<int>(runner_.nodes().size()) - 1, 1));
    bar_->setValue(runner_.progress());

    const review::Summary summary = review::summarise(runner_.steps());
    tallies_->display(summary, model_.record(), model_.live());
    turningPoint_->setVisible(summary.turningPoint && !runner_.running());
    if (summary.turningPoint) {
        turningNode_ = runner_.nodes()[*summary.turningPoint];
        turningPoint_->setText(tr("Turning point: %1").arg(model_.tree().moveNumber(turningNode_)));
    }
    showVerdict();
}

void ReviewPage::showVerdict() {
    if (!isVisible())
        return;
    const int index = runner_.viewedStep();
    const review::Step step = index >= 0 ? runner_.steps()[index] : review::Step();
    const NodeId node = model_.viewedNode();
    const Ply& ply = model_.tree().ply(node);
    QString heading = Phrases::ply(model_.record(), ply);
    if (node == NodeId::Root)
        heading = tr("Start");
    else if (ply.move.isNumbered())
        heading = tr("%1. %2").arg(model_.tree().moveNumber(node)).arg(heading);
    if (step.verdict)
        heading = tr("%1 · %2").arg(heading, AdviceText::grade(step.verdict->grade));
    heading_->setText(heading);
    heading_->setInk(step.blamed() ? LineLabel::Ink::Danger : LineLabel::Ink::Normal);

    if (step.blamed()) {
        showMistake(index);
        return;
    }
    clearBoard();
    addLine_->hide();
    const Seat seat = ply.seat;
    const QString name = Phrases::name(model_.record(), seat);
    if (index < 0)
        verdict_->setText(tr("This move is not in the line that was reviewed."));
    else if (index < runner_.firstKnown())
        verdict_->clear();
    else if (!step.outlook.proved)
        verdict_->setText(tr("%1 has winning chances of about %2.")
                              .arg(name, AdviceText::chance(step.outlook.of(seat))));
    else if (step.outlook.wonBy(seat))
        verdict_->setText(tr("It is proved that %1 wins.").arg(name));
    else if (step.outlook.lostBy(seat))
        verdict_->setText(tr("It is proved that %1 loses against best play.").arg(name));
    else
        verdict_->setText(tr("It is proved that best play draws."));
}

void ReviewPage::showMistake(int index) {
    const review::Reason reason = runner_.reasonFor(index);
    const Move better = *runner_.steps()[index].verdict->better;
    verdict_->setText(
        tr("%1 Better was %2.").arg(Phrases::sentence(reason.text), AdviceText::move(better)));
    addLine_->setVisible(runner_.canAddLines());

    const Move played = model_.tree().ply(runner_.nodes()[index]).move;
    board_.setOverlay(BoardWidget::Layer::Flaw,
                      AdviceText::drawing(runner_.positionBefore(index), played, reason));
    Overlay remedy{.tone = Overlay::Tone::Good};
    if (better.isStone())
        remedy.area = QRect(better.cell().column, better.cell().row, 1, 1);
    board_.setOverlay(BoardWidget::Layer::Remedy, remedy);
}

/// Adds the line that is drawn, or if there is none, the one that starts with the better move.
void ReviewPage::addLine() {
    const int index = runner_.viewedStep();
    if (index < 0 || !runner_.steps()[index].blamed())
        return;
    const review::Reason reason = runner_.reasonFor(index);
    const bool follows = !reason.line.empty() && !reason.lineReplacesMove();
    const NodeId from = runner_.nodes()[follows ? index : index - 1];
    review::Line line = follows ? reason.line : runner_.steps()[index - 1].outlook.line;
    if (const Move better = *runner_.steps()[index].verdict->better;
        !follows && (line.empty() || line.front() != better))
        line = {better};
    model_.addVariation(from, line);
    if (const NodeId first = model_.tree().childWith(from, line.front()); first != NodeId::None)
        model_.view(first);
}

} // namespace inarow
