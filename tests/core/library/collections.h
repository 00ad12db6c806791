#pragma once

#include "library/collection_index.h"
#include "library/text_index.h"
#include "support/random_collection.h"

#include <QByteArrayList>

namespace adoube::test {

inline std::shared_ptr<const BlockIndex> blockIndexOf(const std::string& pgn) {
    return std::make_shared<const BlockIndex>(
        indexText(pgn, [](std::string_view, std::string_view text) { return std::string(text); }));
}

inline CollectionIndex collectionOf(const std::string& pgn) {
    CollectionIndex collection;
    const auto segment = blockIndexOf(pgn);
    collection.append(segment, 0, segment->size());
    return collection;
}

/// The games' numbers, from 0, as one text.
inline QByteArray numbersOf(const Hits& hits) {
    QByteArrayList numbers;
    for (const Hit hit : hits)
        numbers << QByteArray::number(hit.game);
    return numbers.join(' ');
}

} // namespace adoube::test
