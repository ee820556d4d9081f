#include "ui/study/review_page.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/model/phrases.hpp"
#include "ui/study/action_button.hpp"
#include "ui/study/review_summary.hpp"
#include "ui/study/working_bar.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QToolButton>

namespace inarow {

ReviewPage::ReviewPage(ReviewRunner& runner, GameModel& model, const Settings& settings,
                       BoardWidget& board, const Actions& actions, QWidget* parent)
    : QScrollArea(parent), runner_(runner), model_(model), board_(board),
      bar_(new WorkingBar(settings)), progress_(makeProgress()), heading_(new LineLabel),
      verdict_(makeParagraph()),
      turn_(buttonFor(makeAction(this, "showBetter", {}, [this] { turn(); }))),
      addLine_(buttonFor(makeAction(this, "addLine", tr("Add line"), [this] { addLine(); }))),
      answerWanted_(actions.showAnswer), answer_(buttonFor(actions.showAnswer)),
      why_(buttonFor(actions.showWhy)), summary_(new ReviewSummary(runner, model, settings)) {
    heading_->setObjectName("verdictHeading");
    heading_->setEmphasis(1.1, QFont::DemiBold);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verdict_->setObjectName("verdict");
    verdict_->setAlignment(Qt::AlignTop);
    addLine_->setToolTip(tr("Add the line that is drawn to the game, as a variation"));

    // The summary keeps its place as the verdicts come and go.
    auto* const words = new QVBoxLayout;
    words->setSpacing(4);
    words->addWidget(heading_);
    words->addWidget(verdict_);
    words->addLayout(makeRow({answer_, why_}));
    words->addLayout(makeRow({turn_, addLine_}));
    words->addLayout(makeRow({buttonFor(actions.lookDeeper)}));
    words->addStretch();

    auto* const sheet = new QWidget;
    auto* const column = new QVBoxLayout(sheet);
    column->setContentsMargins(6, 8, 6, 6);
    column->addWidget(progress_);
    column->addLayout(makeSteering(actions));
    column->addLayout(words, 1);
    column->addWidget(summary_);
    column->addWidget(buttonFor(actions.reviewDeeper));
    column->addWidget(buttonFor(actions.close));
    setWidget(sheet);
    sheet->setAutoFillBackground(false);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFocusPolicy(Qt::NoFocus);

    connect(&runner, &ReviewRunner::changed, this, &ReviewPage::showSummary);
    connect(&model, &GameModel::positionChanged, this, &ReviewPage::showVerdict);
    connect(answerWanted_, &QAction::toggled, this, [this](bool wanted) {
        if (!wanted && step() != runner_.viewedStep())
            turn();
        showVerdict();
        if (isVisible())
            announce(*this, verdict_->text());
    });
    connect(actions.showWhy, &QAction::enabledChanged, this, [this](bool enabled) {
        why_->setVisible(enabled);
        fitRows();
    });
    why_->setVisible(why_->isEnabled());
    // Queued, so that the verdict is heard after the banner has named the move.
    connect(
        &model, &GameModel::positionChanged, this,
        [this] {
            if (isVisible())
                announce(*this, heading_->text() + u'\n' + verdict_->text());
        },
        Qt::QueuedConnection);
}

QLayout* ReviewPage::makeRow(std::initializer_list<QWidget*> buttons) {
    auto* const row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* const button : buttons)
        row->addWidget(button);
    rows_.append(row);
    return row;
}

QWidget* ReviewPage::makeProgress() {
    bar_->setAccessibleName(tr("Progress of the review"));
    auto* const progress = new QWidget;
    auto* const row = new QHBoxLayout(progress);
    row->setContentsMargins({});
    row->addWidget(bar_, 1);
    row->addWidget(
        buttonFor(makeAction(this, "cancelReview", tr("Cancel"), [this] { runner_.cancel(); })));
    return progress;
}

QLayout* ReviewPage::makeSteering(const Actions& actions) {
    auto* const arrows = new QHBoxLayout;
    arrows->setSpacing(2);
    for (QAction* const action : {actions.previous, actions.next}) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        button->setIconSize(withFont({20, 20}));
        arrows->addWidget(button);
    }
    arrows->addStretch();
    auto* const row = new QHBoxLayout;
    row->setSpacing(2);
    row->addLayout(arrows);
    row->addWidget(buttonFor(actions.tryAgain));
    rows_.append(row);
    return row;
}

// Buttons that do not fit side by side stand one above the other.
void ReviewPage::fitRows() {
    const int room =
        viewport()->rect().marginsRemoved(widget()->layout()->contentsMargins()).width();
    for (QBoxLayout* const row : std::as_const(rows_)) {
        int needed = -row->spacing();
        for (int index = 0; index < row->count(); ++index) {
            if (const QLayoutItem* const item = row->itemAt(index); !item->isEmpty())
                needed += item->sizeHint().width() + row->spacing();
        }
        row->setDirection(needed > room ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }
}

void ReviewPage::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (widget() != nullptr)
        fitRows();
}

void ReviewPage::showEvent(QShowEvent* /*event*/) {
    showSummary();
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    replaced_ = NodeId::None;
    clearBoard();
}

void ReviewPage::clearBoard() {
    board_.setOverlay(BoardWidget::Layer::Flaw, {});
    board_.setOverlay(BoardWidget::Layer::Remedy, {});
}

void ReviewPage::showSummary() {
    bar_->setWorking(runner_.running());
    if (!isVisible())
        return;
    progress_->setVisible(runner_.running());
    bar_->setMaximum(runner_.total());
    bar_->setValue(runner_.progress());
    summary_->refresh();
    showVerdict();
}

int ReviewPage::step() const {
    const int viewed = runner_.viewedStep();
    const int next = viewed + 1;
    const bool replacing = viewed >= 0 && next < std::ssize(runner_.nodes()) &&
                           runner_.nodes()[next] == replaced_ && runner_.steps()[next].blamed();
    return replacing ? next : viewed;
}

// The better move is drawn in the position that it belongs to, so the view steps back for it.
void ReviewPage::turn() {
    const int index = step();
    if (index <= 0)
        return;
    const bool toBetter = index == runner_.viewedStep();
    replaced_ = toBetter ? runner_.nodes()[index] : NodeId::None;
    model_.view(runner_.nodes()[toBetter ? index - 1 : index]);
}

void ReviewPage::showVerdict() {
    if (!isVisible())
        return;
    const int index = step();
    if (index == runner_.viewedStep())
        replaced_ = NodeId::None;
    const review::Step judged = index >= 0 ? runner_.steps()[index] : review::Step();
    const NodeId node = index >= 0 ? runner_.nodes()[index] : model_.viewedNode();
    const Ply& ply = model_.tree().ply(node);
    QString heading = Phrases::ply(model_.record(), ply);
    if (node == NodeId::Root)
        heading = tr("Start");
    else if (ply.move.isNumbered())
        heading = tr("%1. %2").arg(model_.tree().moveNumber(node)).arg(heading);
    if (judged.verdict)
        heading = tr("%1 · %2").arg(heading, AnalysisText::grade(judged.verdict->grade));
    heading_->setText(heading);
    heading_->setInk(judged.blamed() ? LineLabel::Ink::Danger : LineLabel::Ink::Normal);

    answer_->setVisible(judged.blamed());
    if (judged.blamed()) {
        showMistake(index);
        return;
    }
    clearBoard();
    turn_->hide();
    addLine_->hide();
    const Seat seat = ply.seat;
    const QString name = Phrases::name(model_.record(), seat);
    if (index < 0)
        verdict_->setText(tr("This move is not in the line that was reviewed."));
    else if (model_.viewed().outcome().over())
        verdict_->setText(
            tr("The game ends here. Click the graph, or step back through the mistakes."));
    else if (index < runner_.firstKnown())
        verdict_->clear();
    else if (judged.evaluation.isClaimed())
        verdict_->setText(AnalysisText::claim(judged.evaluation, seat, name));
    else if (!judged.evaluation.proved)
        verdict_->setText(tr("%1 has winning chances of about %2.")
                              .arg(name, AnalysisText::chance(judged.evaluation.of(seat))));
    else if (judged.evaluation.wonBy(seat))
        verdict_->setText(tr("It is proved that %1 wins.").arg(name));
    else if (judged.evaluation.lostBy(seat))
        verdict_->setText(tr("It is proved that %1 loses against best play.").arg(name));
    else
        verdict_->setText(tr("It is proved that best play draws."));
}

void ReviewPage::showMistake(int index) {
    answer_->setText(answerWanted_->isChecked() ? tr("Hide answer") : tr("Show answer"));
    if (answerWanted_->isChecked() || index != runner_.viewedStep()) {
        showAnswer(index);
        return;
    }
    // These reasons point at no cell.
    using Kind = review::Reason::Kind;
    const review::Reason reason = runner_.reasonFor(index);
    const bool safe = reason.kind <= Kind::MissedWin || reason.kind == Kind::ForcedLoss;
    verdict_->setText(safe ? Phrases::sentence(reason.text) : tr("It loses by force."));
    turn_->hide();
    addLine_->hide();
    fitRows();
    clearBoard();
    const Move played = model_.tree().ply(runner_.nodes()[index]).move;
    if (played.hasCell())
        board_.setOverlay(BoardWidget::Layer::Flaw,
                          {.tone = Overlay::Tone::Bad, .area = areaOf(played.cell())});
}

void ReviewPage::showAnswer(int index) {
    const review::Reason reason = runner_.reasonFor(index);
    const Move better = *runner_.steps()[index].verdict->better;
    verdict_->setText(
        tr("%1 Better was %2.").arg(Phrases::sentence(reason.text), AnalysisText::move(better)));
    addLine_->setVisible(runner_.canAddLines());
    const bool replacing = index != runner_.viewedStep();
    const Move played = model_.tree().ply(runner_.nodes()[index]).move;
    turn_->setText(replacing ? tr("Back to %1").arg(AnalysisText::move(played))
                             : tr("Show %1").arg(AnalysisText::move(better)));
    turn_->show();
    fitRows();

    Overlay flaw;
    Overlay remedy{.tone = Overlay::Tone::Good};
    if (replacing)
        remedy.line = AnalysisText::stones(runner_.positionBefore(index), betterLine(index));
    else if (reason.lineReplacesMove())
        flaw = AnalysisText::drawing(runner_.positionBefore(index), played, {});
    else
        flaw = AnalysisText::drawing(runner_.positionBefore(index), played, reason);
    // Among the stones of a refutation, the better move would seem to be one of them.
    if (better.hasCell() && flaw.line.empty())
        remedy.area = areaOf(better.cell());
    board_.setOverlay(BoardWidget::Layer::Flaw, flaw);
    board_.setOverlay(BoardWidget::Layer::Remedy, remedy);
}

review::Line ReviewPage::betterLine(int index) const {
    const Move better = *runner_.steps()[index].verdict->better;
    const review::Line& line = runner_.steps()[index - 1].evaluation.line;
    return !line.empty() && line.front() == better ? line : review::Line{better};
}

/// Adds the line that is drawn, or if there is none, the one that starts with the better move.
void ReviewPage::addLine() {
    const int index = step();
    if (index < 0 || !runner_.steps()[index].blamed())
        return;
    const review::Reason reason = runner_.reasonFor(index);
    const bool follows =
        index == runner_.viewedStep() && !reason.line.empty() && !reason.lineReplacesMove();
    const NodeId from = runner_.nodes()[follows ? index : index - 1];
    const review::Line line = follows ? reason.line : betterLine(index);
    model_.addVariation(from, line);
    if (const NodeId first = model_.tree().childWith(from, line.front()); first != NodeId::None)
        model_.view(first);
}

} // namespace inarow
