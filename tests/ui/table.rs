use queentab::{Table, table};

static TOO_LARGE: Table = table!(12);
static NEGATIVE: Table = table!(-1);
static NOT_A_SIZE: Table = table!("8");
static NO_FORM: Table = table!(8, small);

fn main() {}
