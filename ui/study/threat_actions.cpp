#include "ui/study/threat_actions.hpp"

#include "engine/rules/threats.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/main_window.hpp"
#include "ui/widgets/play_area.hpp"

#include <QMenu>

namespace inarow {

ThreatActions::ThreatActions(MainWindow& window, GameController& controller,
                             const Settings& settings, std::int64_t nodes)
    : QObject(&window), window_(window), model_(controller.model()),
      finder_(controller, settings, nodes), menu_(new QMenu(tr("Forced wins"), &window)),
      clear_(makeAction(this, "clearThreats", tr("&Stop and clear"), [this] { finder_.withdraw(); },
                        {Qt::Key_Escape})) {
    using Question = ThreatFinder::Question;
    const auto add = [this](const char* name, const QString& text, Question question,
                            const QString& keys) {
        questions_.append(
            makeAction(this, name, text, [this, question] { finder_.ask(question); }, {keys}));
    };
    add("findVcf", tr("Win by &fours (VCF)"), Question::Vcf, tr("F5"));
    add("findVct", tr("Win by &threats (VCT)"), Question::Vct, tr("Shift+F5"));
    add("findThreat", tr("What the &last move threatens"), Question::Threat, tr("F6"));
    add("findDefences", tr("Every move that &defends"), Question::Defences, tr("Shift+F6"));
    menu_->addActions(questions_);
    menu_->addSeparator();
    menu_->addAction(clear_);
    window.plug(MainWindow::Slot::Analysis, menu_->menuAction());

    connect(&finder_, &ThreatFinder::changed, this, &ThreatActions::showAnswer);
    connect(&controller, &GameController::changed, this, &ThreatActions::offer);
    connect(&model_, &GameModel::positionChanged, this, &ThreatActions::offer);
    clear_->setEnabled(false);
    offer();
}

void ThreatActions::offer() {
    menu_->menuAction()->setVisible(isGameOfFive(model_.record().spec));
    for (QAction* const question : std::as_const(questions_))
        question->setEnabled(finder_.canAsk());
}

void ThreatActions::showAnswer() {
    const Overlay& drawing = finder_.drawing();
    PlayArea& area = window_.playArea();
    clear_->setEnabled(!finder_.text().isEmpty());
    area.remark(finder_.text(), drawing);
    if (!drawing.line.empty())
        area.board().reveal(drawing.line.front().cell);
    else if (!drawing.marks.empty())
        area.board().reveal(drawing.marks.front().cell);
}

} // namespace inarow
