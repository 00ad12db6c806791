#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <cstdint>

namespace adoube {

/// The stops on the History page, from the earliest.
enum class HistoryStop : std::uint8_t {
    India,
    Persia,
    Arabia,
    Spain,
    Naples,
    Philidor,
    Franklin,
    Staunton,
    Morphy
};

/// The translated words of one stop. "The article" is the one on chess in the New International
/// Encyclopaedia.
struct HistoryText {
    Q_DECLARE_TR_FUNCTIONS(HistoryText)

public:
    QString when;
    QString title;
    QString story;

    /// The words of chess that come from this time. It may be empty.
    QString words;

    static HistoryText of(HistoryStop stop);

    /// The books that the article recommends, one to a line.
    static QStringList readingList();
};

} // namespace adoube
