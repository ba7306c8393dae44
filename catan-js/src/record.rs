//! Whole games, and their analyses.

use catan_core::{
    Record,
    agents::{Analysis, AnalysisOptions},
};

use crate::{
    Object,
    answer::{Answer, Fault, handle, json, list, step},
    arguments::Arguments,
};

pub fn call(record: &Record, name: &str, mut given: Arguments<'_>) -> Answer {
    match name {
        "start" => handle(record.start().clone()),
        "end" => handle(record.end().clone()),
        "moves" => list(record.moves().iter().map(step)),
        "events" => json(record.events()?),
        "replay" => handle(Object::Game(record.replay()?.into())),
        "agents" => json(record.agents()),
        "withAgents" => {
            let names: Vec<String> = given.next("names")?;
            handle(Object::Record(record.clone().with_agents(names)?.into()))
        }
        "analyze" => {
            let options = AnalysisOptions::from_json(given.text_if_any().unwrap_or("{}"))?;
            handle(Object::Analysis(record.analyze(options)?.into()))
        }
        "toHtml" => json(record.to_html(&given.style()?)?),
        "toJson" => json(record.to_json()),
        _ => Err(Fault::unknown(name)),
    }
}

pub fn call_analysis(analysis: &Analysis, name: &str, mut given: Arguments<'_>) -> Answer {
    match name {
        "toText" => json(analysis.to_text()),
        "toHtml" => json(analysis.to_html(&given.style()?)),
        "toJson" => json(analysis.to_json()),
        _ => Err(Fault::unknown(name)),
    }
}
