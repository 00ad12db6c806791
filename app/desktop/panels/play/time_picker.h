#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace adoube {

/// Offers the usual time controls, and takes any other as text, with a second for the opponent.
class TimePicker : public QWidget {
    Q_OBJECT

public:
    TimePicker(const QString& time, const QString& opponentsTime);

    QString time() const;
    QString opponentsTime() const;
    bool isValid() const;
    /// What the two fields are called.
    void setPlayers(const QString& first, const QString& second);

signals:
    void changed();

private:
    bool isCustom() const;
    void refresh();

    QComboBox* presets_;
    QWidget* custom_;
    QLabel* firstPlayer_;
    QLabel* secondPlayer_;
    QLineEdit* time_;
    QLineEdit* opponentsTime_;
    QLabel* help_;
};

} // namespace adoube
