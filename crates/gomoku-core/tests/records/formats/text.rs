use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use gomoku_core::{Format, NodeId, Record, Rules};

use super::{last, library, main_moves, read};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn text_formats_survive_how_people_save_them() {
    for file in [
        "h8\ni9\n",
        "(;GM[4]\n;B[hh]\n;W[ig])\n",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\none.zip\ntwo.zip\n-1\n1,Renju\n",
        "one\ntwo\n7,7,0\n8,6,12\n",
        "15\n15\n2\n7 7\n6 8\n",
        "<?xml version=\"1.0\"?>\n<games>\n<game><move>h8 i9</move></game>\n</games>\n",
    ] {
        let marked = format!("\u{feff}{file}");
        let mut variants = vec![marked.clone().into_bytes()];
        variants.extend([utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]);
        variants.extend(
            ["\r\n", "\r", "\n\n", " \t\n  "]
                .map(|end| format!("{end}{}", file.replace('\n', end)).into()),
        );
        variants
            .extend([";", "\t", " ", ", "].map(|separator| file.replace(',', separator).into()));
        variants.extend([file.trim().into(), file.to_lowercase().into()]);
        variants.push(file.to_uppercase().replace("XML VERSION", "xml version").into());
        for variant in variants {
            let reading = read(&variant);
            assert_eq!(
                main_moves(reading.record()),
                "h8i9",
                "{}",
                String::from_utf8_lossy(&variant)
            );
            assert_eq!(
                (reading.format(), reading.record().rules()),
                (read(file).format(), read(file).record().rules())
            );
        }
    }
}

/// Among them are characters whose second byte is `\` or `]`.
const TEXTS: [(&Encoding, &str, &str); 12] = [
    (GBK, "UTF-8", "天元"),
    (GBK, "", "黑棋必胜，真誠"),
    (GBK, "gb2312", "誠"),
    (UTF_8, "gb2312", "黑棋必胜"),
    (SHIFT_JIS, "Shift_JIS", "表"),
    (SHIFT_JIS, "", "黒の勝ちです。この表"),
    (BIG5, "Big5", "成功"),
    (WINDOWS_1251, "", "Чёрные выигрывают после этого хода"),
    (WINDOWS_1252, "", "Un coup forcé"),
    (WINDOWS_1252, "", "Müller"),
    (GBK, "", "花月"),
    (
        EUC_KR,
        "",
        "이 수를 두면 흑이 이깁니다. 백은 다른 곳을 막아도 사삼을 피할 수 없고 결국 지게 됩니다",
    ),
];

#[test]
fn sgf_text_is_decoded_whatever_the_file_claims() {
    for (encoding, claim, text) in TEXTS {
        let file = format!("(;CA[{claim}];B[hh]C[{text}];W[ig])");
        let record = read(encoding.encode(&file).0).into_record();
        assert_eq!(record.comment(record.parent(last(&record)).unwrap()), text);
    }
}

#[test]
fn library_text_is_in_the_code_page_of_its_language() {
    for (encoding, _, text) in
        TEXTS.into_iter().filter(|text| text.1.is_empty()).chain([(UTF_8, "", "Ж黑🙂")])
    {
        let bytes = encoding.encode(text).0;
        let record = read(library(&[b"\x78\x48", &bytes[..], b"\0\0"].concat())).into_record();
        assert_eq!(record.comment(last(&record)), text);
        let written = record.write(Format::Lib).unwrap().into_bytes();
        assert_eq!(read(&written).record(), &record);
        assert!(
            encoding == SHIFT_JIS
                || written.windows(bytes.len()).any(|window| window == &bytes[..]),
            "{text}"
        );
    }
}

#[test]
fn a_users_text_stays_text() {
    let text = "</text><script>alert(\"&\")</script>\\];B[aa])(\u{1}:";
    let mut record = Record::new(Rules::renju());
    record.set_comment(NodeId::ROOT, text).unwrap();
    record.set_label(NodeId::ROOT, "h8".parse().unwrap(), text).unwrap();
    record.info_mut().black = text.to_owned();
    assert_eq!(read(record.write(Format::Sgf).unwrap().bytes()).record(), &record);

    let svg = record.svg_diagram(NodeId::ROOT);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let shown = text.replace('\u{1}', "\u{fffd}");
    let holders = document.descendants().filter(|node| {
        node.is_element() && node.text().is_some_and(|text| text.starts_with(&shown))
    });
    assert_eq!(
        holders.map(|node| node.tag_name().name()).collect::<Vec<_>>(),
        ["title", "desc", "text"]
    );
}
