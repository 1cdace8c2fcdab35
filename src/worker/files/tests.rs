use super::*;
use takeback_records::settings::TimeControl;

fn opened(bytes: &[u8]) -> SavedGame {
    let Ok(Report::File(FileContents::Game { saved, .. }, _)) =
        open(bytes, None, Overrides::default(), &Reading::default(), 7)
    else {
        panic!("no game")
    };
    serde_json::from_str(&saved).unwrap()
}

/// These ids come from the worker of the last release, and players' libraries hold ids made the same way.
#[test]
fn a_file_gets_the_id_that_it_always_had() {
    let book = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x08\
        \xc1\xe5\xeb\xfb\xe5 \xed\xe5 \xf3\xf1\xef\xe5\xe2\xe0\xfe\xf2\0\x68\xc0\x69\x54";
    let replay = b"\x00\x80\x04\x05\0\x02\x10\0\0\0\x01\0\0\0program\0Name\0\0\0start\0end\0XX\0\x88\0\0\
        \x02\0\0\0\0\x13\0\x13\x03\0\0\x0a\0\x13\0\x13\x02\0\x01\0\0\x03\0\x13\x03\0\x01\x0a\0\x03\0\x13\xff";
    let annotated =
        b"(;SZ[15]RU[Renju]PB[Ann]PW[Bo]DT[2020-01-01]RE[W+R]C[start];B[hh]C[a]TR[aa](;W[ig];B[gg]C[b])(;W[ii]))";
    let files: [(&str, &[u8]); 15] = [
        ("6463ca76f775bead", annotated),
        ("796a557b1208b194", b"(;SZ[9]GN[Task]AB[aa:ab]AW[ii]PL[W];W[ee])"),
        ("1b225da2da33c96d", b"(;SZ[3];B[aa];W[ba];B[ab];W[bb];B[ac])"),
        ("9fa264c4677d8373", b"(;SZ[15]RU[1]OPENING[swap2];B[hh];W[ig];B[jj];CHOICE[white];W[aa])"),
        ("a0995137f883d81a", b"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\nA.zip\nB.zip\n-1\n2,Renju_2\n"),
        ("36a1bb6da78e1b8d", b"#/row?size=15x15&starts=o&first=skilled&second=expert&clock=5,3&moves=h8i9"),
        ("f8fa92636c319a03", b"#/setup?black=a1b2&white=c3&turn=white"),
        ("2477530fd33b44d1", b"#/puzzle?win=2&moves=h8a1i8a3j8a5"),
        ("8dab1eb62cda3e3c", b"#/puzzle?rule=renju&goal=hold&moves=h8a1i8a3j8"),
        ("8ab943040c0000c8", b"#/mines?size=9x9&mines=10"),
        ("6c09880a48706078", b"#/mines?size=5x4&layout=88000&start=b3"),
        ("2f74d01bb04708f4", b"#/mines?size=5x4&layout=88000&start=a4"),
        ("d4c1dad75f2243c0", &[5, 4, 0, 2, 0, 0, 4, 0]),
        ("a619c7315d336e66", book),
        ("3397c78d6ea8c828", replay),
    ];
    for (id, bytes) in files {
        assert_eq!(opened(bytes).id.to_string(), id, "{}", String::from_utf8_lossy(bytes));
    }
}

#[test]
fn a_links_clock_is_saved_though_it_is_not_hashed() {
    let game = opened(b"#/row?clock=5,3&moves=e5").restore::<RowState>(None, None).unwrap().game;
    assert_eq!(game.state.options.clock, Some(TimeControl::new(5, 3)));
}
