#include "ui/online/join_dialog.hpp"

#include "app/net/limits.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace inarow {

JoinDialog::JoinDialog(const QString& name, QWidget* parent)
    : QDialog(parent), link_(new QLineEdit), name_(new QLineEdit(name)), verdict_(makeParagraph()) {
    setWindowTitle(tr("Join a game"));
    link_->setObjectName("link");
    link_->setPlaceholderText("inarow://…");
    name_->setObjectName("name");
    name_->setMaxLength(net::maxNameLength);
    verdict_->setObjectName("verdict");
    verdict_->setProperty("quiet", true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setIcon({});
    join_ = buttons->addButton(tr("Join"), QDialogButtonBox::AcceptRole);
    join_->setObjectName("join");

    auto* const form = new QFormLayout(this);
    form->setContentsMargins(14, 14, 14, 12);
    form->addRow(tr("&Link"), link_);
    form->addRow(QString(), verdict_);
    form->addRow(tr("Your &name"), name_);
    form->addRow(buttons);
    join_->setDefault(true);
    resize(72 * fontMetrics().averageCharWidth(), sizeHint().height());

    connect(link_, &QLineEdit::textChanged, this, &JoinDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (const auto copied = net::Invitation::fromText(QGuiApplication::clipboard()->text())) {
        link_->setText(copied->link());
        link_->setCursorPosition(0);
        name_->setFocus();
    }
    refresh();
}

std::optional<net::Invitation> JoinDialog::invitation() const {
    return net::Invitation::fromText(link_->text());
}

QString JoinDialog::name() const {
    return name_->text().simplified();
}

void JoinDialog::refresh() {
    const std::optional<net::Invitation> found = invitation();
    join_->setEnabled(found.has_value());
    if (found)
        setAndAnnounce(*verdict_, tr("A game at %1.").arg(found->server.authority()));
    else if (link_->text().isEmpty())
        setAndAnnounce(*verdict_, tr("Paste the link that the host gave you."));
    else
        setAndAnnounce(*verdict_, tr("That is not a whole link to a game."));
}

} // namespace inarow
