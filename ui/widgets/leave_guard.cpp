#include "ui/widgets/leave_guard.hpp"

#include <QMessageBox>
#include <QPushButton>

namespace inarow {

void LeaveGuard::confirm(const Step& leave) const {
    if (saving_ != nullptr)
        saving_->beforeLeaving([this, leave] { warn(leave); });
    else
        warn(leave);
}

void LeaveGuard::warn(const Step& leave) const {
    if (!warning_) {
        leave();
        return;
    }
    auto* const box = new QMessageBox(QMessageBox::NoIcon, warning_->question,
                                      warning_->consequence, {}, &window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* const go = box->addButton(warning_->consent, QMessageBox::AcceptRole);
    QPushButton* const stay = box->addButton(tr("Stay in this game"), QMessageBox::RejectRole);
    go->setObjectName("leaveGame");
    stay->setObjectName("stayInGame");
    box->setDefaultButton(stay);
    QObject::connect(box, &QDialog::finished, &window_, [box, go, leave] {
        if (box->clickedButton() == go)
            leave();
    });
    box->open();
}

} // namespace inarow
