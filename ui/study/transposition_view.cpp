#include "ui/study/transposition_view.hpp"

#include "app/analysis/analysis_text.hpp"
#include "ui/study/action_button.hpp"
#include "ui/study/comment_box.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QGridLayout>

namespace inarow {

TranspositionView::TranspositionView(MainWindow& window, GameController& controller)
    : QObject(&window), window_(window), model_(controller.model()), watch_(controller) {
    connect(&watch_, &TranspositionWatch::changed, this, &TranspositionView::refresh);
}

void TranspositionView::makePanel() {
    panel_ = new QFrame;
    panel_->setObjectName("transposition");
    auto* const heading = new LineLabel(LineLabel::Ink::Quiet);
    //: The same position, reached by another order of moves or turned.
    heading->setText(tr("Transposition"));
    QPushButton* const go = buttonFor(makeAction(this, "goToTransposition", tr("Go there"), [this] {
        window_.playArea().setFocus();
        if (watch_.notes().source != NodeId::None)
            model_.view(watch_.notes().source);
    }));
    go->setToolTip(tr("Go to where the tree has the same position, by another order or turned"));
    text_ = new CommentBox;
    text_->setObjectName("transposedComment");
    text_->setAccessibleName(heading->text());
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);

    auto* const layout = new QGridLayout(panel_);
    layout->setContentsMargins(0, 5, 0, 0);
    layout->setSpacing(0);
    heading->setIndent(4);
    layout->addWidget(heading, 0, 0);
    layout->addWidget(go, 0, 1);
    layout->addWidget(text_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    window_.sidePanel().addBelowPages(panel_, false);
}

void TranspositionView::refresh() {
    const TransposedNotes& notes = watch_.notes();
    Overlay overlay{.marks = notes.marks};
    const std::vector<Mark>& own = model_.tree().notes(model_.viewedNode()).marks;
    QStringList moves;
    for (const Move move : notes.continuations) {
        moves.append(AnalysisText::move(move));
        if (move.hasCell() && std::ranges::count(notes.marks, move.cell(), &Mark::cell) == 0 &&
            std::ranges::count(own, move.cell(), &Mark::cell) == 0)
            overlay.marks.push_back({move.cell(), Mark::Shape::Square});
    }
    window_.playArea().board().setOverlay(BoardWidget::Layer::Transpositions, overlay);

    QStringList lines{QString::fromStdString(notes.comment),
                      moves.isEmpty() ? QString()
                                      : tr("Play goes on with %1.").arg(moves.join(", "))};
    lines.removeAll(QString());
    if (panel_ == nullptr)
        makePanel();
    text_->setComment(lines.join('\n'));
    text_->setVisible(!lines.isEmpty());
    panel_->setVisible(notes.source != NodeId::None);
}

} // namespace inarow
