#include "ui/widgets/players_dialog.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace inarow {

PlayersDialog::PlayersDialog(GameController& controller, Settings& settings,
                             const QStringList& profiles, QWidget* parent)
    : QDialog(parent), controller_(controller), settings_(settings),
      form_(new SeatsForm(controller.model().record().participants, *settings, profiles)),
      before_(form_->participants()) {
    setWindowTitle(tr("Players"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Position& live = controller.model().live();
    form_->showSeats(live, BoardLook::of(live.spec(), *settings));

    auto* const buttons = new QDialogButtonBox;
    QPushButton* const change = buttons->addButton(tr("Change"), QDialogButtonBox::AcceptRole);
    change->setObjectName("change");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlayersDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&controller.model(), &GameModel::gameLoaded, this, &QDialog::reject);

    QLabel* const error = makeParagraph();
    error->setObjectName("error");
    error->setProperty("danger", true);
    error->hide();
    connect(form_, &SeatsForm::kindChanged, this, [this, change, error, spec = live.spec()] {
        const std::optional<Message> why = form_->whyInvalid(spec);
        error->setVisible(why.has_value());
        setAndAnnounce(*error, why ? Phrases::sentence(*why) : QString());
        change->setEnabled(!why);
        resize(width(), std::max(height(), heightForWidth(width())));
    });

    auto* const layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(form_);
    layout->addWidget(error);
    layout->addWidget(buttons);
    resize(56 * fontMetrics().averageCharWidth(), sizeHint().height());
}

void PlayersDialog::accept() {
    const SeatsForm::Participants chosen = form_->participants();
    const Record& record = controller_.model().record();
    SeatsForm::Participants seated = record.participants;
    GameChoices next = settings_->lastChoices;
    for (int index = 0; index < record.spec.players && controller_.permissions().changeSeats;
         ++index) {
        const Participant& participant = chosen.at(index);
        if (participant == before_.at(index))
            continue;
        seated.at(index) = next.participants.at(index) = participant;
        if (participant.level > 0)
            settings_.set(&Preferences::computerLevel, participant.level);
    }
    if (seated != record.participants)
        controller_.changePlayers(seated);
    settings_.set(&Preferences::lastChoices, next);
    QDialog::accept();
}

} // namespace inarow
