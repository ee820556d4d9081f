#include "ui/study/drill_area.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/model/phrases.hpp"
#include "ui/board/board_controls.hpp"
#include "ui/board/board_painter.hpp"
#include "ui/study/comment_box.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/board_navigator.hpp"

#include <QBoxLayout>

namespace inarow {

DrillArea::DrillArea(Position position, Colour colour, Prepare prepare, const Settings& settings,
                     QWidget* parent)
    : QWidget(parent), waiting_(std::move(position)), colour_(colour), banner_(new Banner),
      board_(new BoardWidget(settings)), card_(new QFrame), comment_(new CommentBox),
      answer_(makeAction(this, "showAnswer", tr("Show answer"), [this] { showAnswer(); })),
      next_(makeAction(this, "nextLine", {}, [this] { nextLine(); })),
      close_(makeAction(this, "leaveDrill", tr("Close"), [this] { emit finished(); },
                        {Qt::Key_Escape})) {
    addAction(close_);
    new BoardNavigator(*board_);
    const auto* const controls = new BoardControls(*board_, settings);
    connect(controls, &BoardControls::cellChosen, this, [this](Cell cell) {
        attempt(drill_ && drill_->offering() ? Move::offer(cell)
                                             : Move::stone(board_->landing(cell)));
    });
    connect(controls, &BoardControls::wordChosen, this, &DrillArea::attempt);
    connect(banner_, &Banner::acted, board_, qOverload<>(&QWidget::setFocus));
    setFocusProxy(board_);

    comment_->setObjectName("drillComment");
    comment_->setAccessibleName(tr("The comment on your move"));
    comment_->setPlaceholderText(comment_->accessibleName());
    comment_->setReadOnly(true);
    comment_->setTabChangesFocus(true);
    comment_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card_->setProperty("card", true);
    (new QVBoxLayout(card_))->addWidget(comment_);

    auto* const row = new QHBoxLayout;
    row->addWidget(board_, 5);
    row->addWidget(card_, 2);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 10);
    layout->addWidget(banner_);
    layout->addLayout(row, 1);
    card_->hide();
    board_->showPosition(waiting_);
    board_->resetCamera();
    showBanner();

    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& reason) { showBanner(reason, true); });
    job_.start([this, prepare = std::move(prepare)](const std::stop_token& stop,
                                                    const BackgroundJob::Post& post) {
        post([this, drill = std::make_shared<Drill>(prepare(stop))] {
            drill_ = drill;
            card_->setVisible(drill->commented());
            nextLine();
        });
    });
}

void DrillArea::nextLine() {
    if (drill_->lines() > 0)
        drill_->nextLine();
    showPosition();
}

void DrillArea::attempt(Move move) {
    if (!drill_ || !drill_->asking()) {
        if (drill_)
            nextLine();
        return;
    }
    const QString name = AnalysisText::move(move);
    switch (drill_->attempt(move)) {
    case Drill::Verdict::Right:
        showPosition();
        break;
    case Drill::Verdict::Wrong:
        if (move.hasCell())
            board_->setOverlay(BoardWidget::Layer::Flaw,
                               {.tone = Overlay::Tone::Bad, .area = areaOf(move.cell())});
        showBanner(tr("The tree does not have %1 here. Try again.").arg(name), true);
        break;
    case Drill::Verdict::OtherLine:
        showBanner(tr("%1 is right too, but the line that you missed goes another way.").arg(name));
        break;
    case Drill::Verdict::Illegal:
        showBanner(Phrases::sentence(describe(drill_->position().check(move), move)), true);
        break;
    }
}

void DrillArea::showAnswer() {
    if (!drill_ || !drill_->asking())
        return;
    const Move move = drill_->reveal();
    if (move.hasCell()) {
        board_->setOverlay(BoardWidget::Layer::Remedy,
                           {.tone = Overlay::Tone::Good, .area = areaOf(move.cell())});
        board_->reveal(move.cell());
    }
    showBanner(tr("The line goes on with %1. Play it.").arg(AnalysisText::move(move)));
}

void DrillArea::showPosition() {
    board_->showPosition(drill_->position());
    if (const std::optional<Cell> last = lastStone(drill_->position())) {
        board_->reveal(*last);
        board_->animateStone(*last);
    }
    board_->setGhost(drill_->asking() ? drill_->position().toMove() : Colour::None);
    comment_->setComment(QString::fromStdString(drill_->comment()));
    Overlay offers;
    for (const Cell offer : drill_->position().offers())
        offers.line.push_back({offer, Colour::Black});
    board_->setOverlay(BoardWidget::Layer::Notes, offers);
    board_->setOverlay(BoardWidget::Layer::Flaw, {});
    board_->setOverlay(BoardWidget::Layer::Remedy, {});
    showBanner();
}

void DrillArea::showBanner(const QString& remark, bool warning) {
    if (const Drill::Streaks changes = drill_ ? drill_->takeChanges() : Drill::Streaks();
        !changes.empty())
        emit streaksChanged(changes);
    Banner::Content content = compose();
    if (!remark.isEmpty()) {
        content.detail = remark;
        content.remark = true;
        content.warning = warning;
    }
    content.actions.append(close_);
    content.leading = content.actions.first() == next_;
    banner_->display(content, board_->look());
}

QString DrillArea::question() const {
    const Position& position = drill_->position();
    if (drill_->offering())
        return tr("Offer fifth move %1 of %2")
            .arg(position.offers().size() + 1)
            .arg(position.openingStep().offers);
    if (position.openingStep().kind == OpeningStep::Kind::Select)
        return tr("Which fifth move do you keep?");
    const std::optional<Cell> last = lastStone(position);
    return last ? tr("Your move after %1").arg(Phrases::cell(*last)) : tr("Your move");
}

Banner::Content DrillArea::compose() const {
    Banner::Content content{.stone = colour_, .headline = tr("Preparing…"), .state = tr("Drill")};
    if (!drill_)
        return content;
    if (drill_->lines() == 0) {
        content.headline = tr("Nothing to recall");
        content.detail = tr("The tree has no move for this side.");
        return content;
    }
    const int left = drill_->linesLeft();
    content.detail = tr("Lines to go: %L1 of %L2").arg(left).arg(drill_->lines());
    if (drill_->asking()) {
        content.headline = question();
        content.actions = {answer_};
        return content;
    }
    if (left == 0)
        content.headline = tr("Every line is recalled");
    else
        content.headline = drill_->missed() ? tr("This line will come back") : tr("Line recalled");
    next_->setText(left == 0 ? tr("Start again") : tr("Next line"));
    content.actions = {next_};
    return content;
}

} // namespace inarow
