#include "ui/study/title_dialog.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <tuple>

namespace inarow {

TitleDialog::TitleDialog(GameController& controller, QWidget* parent)
    : QDialog(parent), controller_(controller) {
    setWindowTitle(tr("Title, event and round"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* const form = new QFormLayout(this);
    form->setSpacing(12);
    const auto addField = [form](const char* name, const QString& label, const std::string& text) {
        constexpr int longest = 200;
        auto* const field = new QLineEdit;
        field->setObjectName(name);
        field->setMaxLength(std::max(longest, static_cast<int>(text.size())));
        field->setText(QString::fromStdString(text));
        form->addRow(label, field);
        return field;
    };
    const Record& record = controller.model().record();
    title_ = addField("gameTitle", tr("&Title"), record.title);
    //: A tournament or a match.
    event_ = addField("gameEvent", tr("&Event"), record.event);
    //: Of a tournament.
    round_ = addField("gameRound", tr("&Round"), record.round);

    auto* const buttons = new QDialogButtonBox;
    buttons->addButton(tr("Change"), QDialogButtonBox::AcceptRole)->setObjectName("change");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &TitleDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&controller.model(), &GameModel::gameLoaded, this, &QDialog::reject);
    resize(56 * fontMetrics().averageCharWidth(), sizeHint().height());
}

void TitleDialog::accept() {
    const Record& before = controller_.model().record();
    Record record = controller_.snapshot();
    record.title = title_->text().simplified().toStdString();
    record.event = event_->text().simplified().toStdString();
    record.round = round_->text().simplified().toStdString();
    controller_.model().disconnect(this);
    if (controller_.permissions().editHistory &&
        std::tie(record.title, record.event, record.round) !=
            std::tie(before.title, before.event, before.round))
        controller_.rewrite(UndoStack::Change::Title, Game(std::move(record)),
                            controller_.model().viewedNode());
    QDialog::accept();
}

} // namespace inarow
