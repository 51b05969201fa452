import type { ShootoutResult } from "@spotkick/core";

const TABLE = `year,category,competition,team,stage,rival,outcome
2000,Major,Copa Libertadores,Peñarol,8th-final,Palmeiras,Lost
2000,Major,Copa Libertadores,Nacional,8th-final,Bolivar,Lost
2001,Major,Copa América,Uruguay,3rd place,Honduras,Lost
2002,Major,Copa Libertadores,Peñarol,Quarterfinal,Sao Caetano,Lost
2002,Major,Copa Sudamericana,Nacional,Semifinal,Atlético Nacional,Lost
2003,Major,Copa Libertadores,Nacional,8th-final,Santos,Lost
2003,Major,Copa Sudamericana,Nacional,8th-final,Libertad,Lost
2004,Major,Copa América,Uruguay,Semifinal,Brasil,Lost
2004,U16,Sudamericano,Uruguay,Quarterfinal,Brasil,Won
2005,Major,WC Qualif. Playoff,Uruguay,Single,Australia,Lost
2005,Major,Copa Sudamericana,Nacional,8th-final,Boca Juniors,Won
2006,Major,Copa Sudamericana,Danubio,32nd-final,Tacuarey,Won
2007,Major,Copa Libertadores,Defensor Sporting,Quarterfinal,Gremio,Lost
2007,Major,Copa América,Uruguay,Semifinal,Brasil,Lost
2009,Major,Copa Sudamericana,River Plate,Quarterfinal,San Lorenzo,Won
2009,U17,World Cup,Uruguay,Quarterfinal,España,Lost
2010,Major,World Cup,Uruguay,Quarterfinal,Ghana,Won
2011,Major,Copa América,Uruguay,Quarterfinal,Argentina,Won
2012,U20,Libertadores U20,Defensor Sporting,Quarterfinal,Universitario de Deportes,Won
2012,U20,Libertadores U20,Defensor Sporting,Semifinal,Union Española S.A.D.P,Won
2013,Major,Copa Libertadores,Nacional,8th-final,Real Garcilaso,Lost
2013,U20,World Cup,Uruguay,Semifinal,Irak,Won
2013,U20,World Cup,Uruguay,Final,Francia,Lost
2013,Major,Copa Confederaciones,Uruguay,3rd place,Italia,Lost
2014,Major,Copa Libertadores,Defensor Sporting,8th-final,The Strongest,Won
2014,Major,Copa Sudamericana,Peñarol,8th-final,Estudiantes,Lost
2015,Major,Copa Sudamericana,Juventud,16th-final,Emelec,Lost
2015,Major,Copa Sudamericana,Defensor Sporting,8th-final,Lanús,Won
2015,U15,Sudamericano,Uruguay,Final,Brasil,Lost
2015,U20,World Cup,Uruguay,8th-final,Brasil,Lost
2016,U20,Libertadores U20,Liverpool,Semifinal,Deportivo Tuluá,Won
2016,Major,Copa Libertadores,Nacional,Quarterfinal,Boca Juniors,Lost
2016,Major,Copa Sudamericana,Wanderers,32nd-final,O'Higgins,Won
2016,Major,Copa Sudamericana,Plaza Colonia,32nd-final,Blooming,Lost
2016,Major,Copa Sudamericana,Wanderers,8th-final,Atlético Junior,Lost
2017,Major,Copa Sudamericana,Danubio,16th-final,Sport Recife,Lost
2017,U20,World Cup,Uruguay,Quarterfinal,Portugal,Won
2017,U20,World Cup,Uruguay,Semifinal,Venezuela,Lost
2017,U20,World Cup,Uruguay,3rd place,Italia,Lost
`;

/** A row of Sartor's Table I: the result, with the other columns that the paper prints. */
export interface UruguayShootout extends ShootoutResult {
  year: number;
  competition: string;
  stage: string;
}

/** The 39 shootouts of Uruguay's teams from 2000 to 2017: Sartor Del Giudice, Table I. */
export function uruguayShootouts(): UruguayShootout[] {
  const rows = TABLE.trim().split("\n").slice(1);
  return rows.map((row) => {
    const [year, category, competition = "", team = "", stage = "", opponent, outcome] =
      row.split(",");
    return {
      year: Number(year),
      category,
      competition,
      team,
      stage,
      opponent,
      won: outcome === "Won",
    };
  });
}
