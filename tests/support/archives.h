#pragma once

#include <QByteArray>
#include <QList>

#include <archive.h>
#include <archive_entry.h>

namespace adoube::test {

/// Names and contents.
using ArchiveMembers = QList<std::pair<QByteArray, QByteArray>>;

/// `format`, `filter` and `options` are libarchive's.
inline QByteArray packed(const char* format, int filter, const ArchiveMembers& members,
                         const char* options = "") {
    QByteArray bytes(1 << 22, '\0');
    std::size_t size = 0;
    archive* const writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    archive_write_add_filter(writer, filter);
    archive_write_set_options(writer, options);
    archive_write_open_memory(writer, bytes.data(), static_cast<std::size_t>(bytes.size()), &size);
    for (const auto& [name, content] : members) {
        archive_entry* const entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.data());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), static_cast<std::size_t>(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.first(static_cast<qsizetype>(size));
}

inline QByteArray compressed(const QByteArray& bytes, int filter = ARCHIVE_FILTER_GZIP) {
    return packed("raw", filter, {{"a", bytes}});
}

/// A zip whose members' bytes stand in it as they are, so that a test can damage a chosen one.
inline QByteArray storedZip(const ArchiveMembers& members) {
    return packed("zip", ARCHIVE_FILTER_NONE, members, "zip:compression=store");
}

/// Short games whose events count up from 0.
inline QByteArray numberedGames(int count) {
    QByteArray pgn;
    for (int number = 0; number < count; ++number)
        pgn += "[Event \"" + QByteArray::number(number) + "\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n";
    return pgn;
}

} // namespace adoube::test
