/**
 * The penalties in the events of Pappalardo et al. (2019), "A public data set of spatio-temporal match
 * events in soccer competitions", Scientific Data 6, 236, collected by Wyscout. CC BY 4.0. Where no save
 * was attempted, the keeper is the last one who acted for that team.
 */
export default `date,competition,match,team,opponent,taker,taker_id,keeper,keeper_id,shootout,kick,outcome,foot,shot_side,shot_height
2016-06-10,European Championship,1694390,Romania,France,B. Stancu,33235,H. Lloris,25381,0,,goal,right,right,low
2016-06-15,European Championship,1694392,Romania,Switzerland,B. Stancu,33235,Y. Sommer,49855,0,,goal,right,left,low
2016-06-17,European Championship,1694410,Czech Republic,Croatia,T. Necid,101607,D. Subašić,135747,0,,goal,right,centre,high
2016-06-18,European Championship,1694422,Iceland,Hungary,G. Sigurðsson,77558,G. Király,15206,0,,goal,right,left,low
2016-06-18,European Championship,1694423,Portugal,Austria,Cristiano Ronaldo,3322,R. Almer,16126,0,,missed,right,left,low
2016-06-21,European Championship,1694412,Spain,Croatia,Sergio Ramos,3306,D. Subašić,135747,0,,saved,right,centre,mid
2016-06-22,European Championship,1694425,Austria,Iceland,A. Dragović,49859,H. Halldórsson,57226,0,,missed,right,left,low
2016-06-25,European Championship,1694426,Switzerland,Poland,S. Lichtsteiner,20465,Ł. Fabiański,7847,1,1,goal,right,centre,mid
2016-06-25,European Championship,1694426,Poland,Switzerland,R. Lewandowski,14817,Y. Sommer,49855,1,2,goal,right,right,high
2016-06-25,European Championship,1694426,Switzerland,Poland,G. Xhaka,49876,Ł. Fabiański,7847,1,3,missed,left,left,high
2016-06-25,European Championship,1694426,Poland,Switzerland,A. Milik,99452,Y. Sommer,49855,1,4,goal,left,right,low
2016-06-25,European Championship,1694426,Switzerland,Poland,X. Shaqiri,49872,Ł. Fabiański,7847,1,5,goal,left,right,low
2016-06-25,European Championship,1694426,Poland,Switzerland,K. Glik,21097,Y. Sommer,49855,1,6,goal,right,left,mid
2016-06-25,European Championship,1694426,Switzerland,Poland,F. Schär,50102,Ł. Fabiański,7847,1,7,goal,right,centre,mid
2016-06-25,European Championship,1694426,Poland,Switzerland,J. Błaszczykowski,14804,Y. Sommer,49855,1,8,goal,right,right,mid
2016-06-25,European Championship,1694426,Switzerland,Poland,R. Rodríguez,14922,Ł. Fabiański,7847,1,9,goal,left,left,low
2016-06-25,European Championship,1694426,Poland,Switzerland,G. Krychowiak,25537,Y. Sommer,49855,1,10,goal,right,left,high
2016-06-26,European Championship,1694429,Republic of Ireland,France,R. Brady,9623,H. Lloris,25381,0,,goal,left,right,low
2016-06-26,European Championship,1694430,Germany,Slovakia,M. Özil,3319,M. Kozáčik,78488,0,,saved,left,right,mid
2016-06-27,European Championship,1694433,England,Iceland,W. Rooney,7944,H. Halldórsson,57226,0,,goal,right,left,low
2016-06-30,European Championship,1694434,Portugal,Poland,Cristiano Ronaldo,3322,Ł. Fabiański,7847,1,1,goal,right,left,low
2016-06-30,European Championship,1694434,Poland,Portugal,R. Lewandowski,14817,Rui Patrício,70134,1,2,goal,right,right,low
2016-06-30,European Championship,1694434,Portugal,Poland,Renato Sanches,258162,Ł. Fabiański,7847,1,3,goal,right,left,high
2016-06-30,European Championship,1694434,Poland,Portugal,A. Milik,99452,Rui Patrício,70134,1,4,goal,left,left,low
2016-06-30,European Championship,1694434,Portugal,Poland,João Moutinho,70093,Ł. Fabiański,7847,1,5,goal,right,left,low
2016-06-30,European Championship,1694434,Poland,Portugal,K. Glik,21097,Rui Patrício,70134,1,6,goal,right,left,low
2016-06-30,European Championship,1694434,Portugal,Poland,Nani,7926,Ł. Fabiański,7847,1,7,goal,right,right,high
2016-06-30,European Championship,1694434,Poland,Portugal,J. Błaszczykowski,14804,Rui Patrício,70134,1,8,saved,right,right,mid
2016-06-30,European Championship,1694434,Portugal,Poland,Ricardo Quaresma,32597,Ł. Fabiański,7847,1,9,goal,right,centre,high
2016-07-02,European Championship,1694436,Italy,Germany,L. Bonucci,20459,M. Neuer,14712,0,,goal,right,right,low
2016-07-02,European Championship,1694436,Italy,Germany,L. Insigne,21385,M. Neuer,14712,1,1,goal,right,right,mid
2016-07-02,European Championship,1694436,Germany,Italy,T. Kroos,14723,G. Buffon,20455,1,2,goal,right,left,mid
2016-07-02,European Championship,1694436,Italy,Germany,S. Zaza,22202,M. Neuer,14712,1,3,missed,left,centre,high
2016-07-02,European Championship,1694436,Germany,Italy,T. Müller,14732,G. Buffon,20455,1,4,saved,right,right,low
2016-07-02,European Championship,1694436,Italy,Germany,A. Barzagli,20458,M. Neuer,14712,1,5,goal,right,centre,mid
2016-07-02,European Championship,1694436,Germany,Italy,M. Özil,3319,G. Buffon,20455,1,6,missed,left,right,mid
2016-07-02,European Championship,1694436,Italy,Germany,G. Pellè,20628,M. Neuer,14712,1,7,missed,right,left,low
2016-07-02,European Championship,1694436,Germany,Italy,J. Draxler,14862,G. Buffon,20455,1,8,goal,right,right,low
2016-07-02,European Championship,1694436,Italy,Germany,L. Bonucci,20459,M. Neuer,14712,1,9,saved,right,left,low
2016-07-02,European Championship,1694436,Germany,Italy,B. Schweinsteiger,14728,G. Buffon,20455,1,10,missed,right,left,high
2016-07-02,European Championship,1694436,Italy,Germany,E. Giaccherini,20468,M. Neuer,14712,1,11,goal,right,centre,high
2016-07-02,European Championship,1694436,Germany,Italy,M. Hummels,14795,G. Buffon,20455,1,12,goal,right,right,high
2016-07-02,European Championship,1694436,Italy,Germany,M. Parolo,21350,M. Neuer,14712,1,13,goal,right,centre,high
2016-07-02,European Championship,1694436,Germany,Italy,J. Kimmich,224593,G. Buffon,20455,1,14,goal,right,left,low
2016-07-02,European Championship,1694436,Italy,Germany,M. De Sciglio,20395,M. Neuer,14712,1,15,goal,right,centre,high
2016-07-02,European Championship,1694436,Germany,Italy,J. Boateng,14716,G. Buffon,20455,1,16,goal,right,left,mid
2016-07-02,European Championship,1694436,Italy,Germany,M. Darmian,21095,M. Neuer,14712,1,17,saved,right,centre,low
2016-07-02,European Championship,1694436,Germany,Italy,J. Hector,18669,G. Buffon,20455,1,18,goal,left,right,low
2016-07-07,European Championship,1694439,France,Germany,A. Griezmann,3682,M. Neuer,14712,0,,goal,left,left,mid
2017-08-05,France,2500688,Olympique Lyonnais,Strasbourg,N. Fekir,28115,B. Kamara,301635,0,,goal,left,right,mid
2017-08-05,France,2500690,Guingamp,Metz,J. Briand,25411,T. Didillon,229110,0,,goal,right,left,low
2017-08-06,France,2500687,Lille,Nantes,N. de Préville,25923,M. Dupé,25519,0,,goal,right,right,low
2017-08-11,France,2500702,Nice,Troyes,A. Pléa,25410,M. Samassa,25930,0,,goal,right,left,low
2017-08-12,England,2499727,Liverpool,Watford,Roberto Firmino,15808,Gomes,8266,0,,goal,right,left,low
2017-08-12,France,2500705,Toulouse,Montpellier,J. Durmaz,50812,B. Lecomte,26016,0,,goal,left,centre,mid
2017-08-13,France,2500704,Strasbourg,Lille,D. Liénard,28990,I. Amadou,28232,0,,goal,left,right,low
2017-08-18,Germany,2516739,Bayern München,Bayer Leverkusen,R. Lewandowski,14817,B. Leno,14768,0,,goal,right,right,low
2017-08-18,Spain,2565557,Deportivo Alavés,Leganés,Manu García,7585,Cuéllar,3963,0,,saved,left,centre,mid
2017-08-19,England,2500036,Southampton,West Ham United,D. Tadić,383,J. Hart,8301,0,,goal,left,centre,low
2017-08-19,England,2500036,Southampton,West Ham United,C. Austin,8953,J. Hart,8301,0,,goal,right,centre,low
2017-08-19,France,2500713,Dijon,Rennes,Júlio Tavares,27354,A. Diallo,25633,0,,goal,right,left,high
2017-08-19,France,2500714,Saint-Étienne,Amiens SC,J. Bamba,276944,R. Gurtner,26583,0,,goal,right,right,mid
2017-08-19,France,2500714,Saint-Étienne,Amiens SC,B. Dabo,26000,R. Gurtner,26583,0,,goal,right,left,low
2017-08-19,Germany,2516744,Schalke 04,RB Leipzig,N. Bentaleb,144766,P. Gulácsi,9611,0,,goal,left,centre,high
2017-08-19,Spain,2565549,Real Sociedad,Celta de Vigo,Willian José,40770,Sergio Álvarez,3821,0,,goal,right,right,low
2017-08-19,Italy,2575962,Hellas Verona,Napoli,G. Pazzini,20536,Pepe Reina,7949,0,,goal,right,centre,low
2017-08-19,Italy,2575964,Cagliari,Juventus,Diego Farias,23314,G. Buffon,20455,0,,saved,right,centre,mid
2017-08-20,France,2500712,PSG,Toulouse,E. Cavani,21174,A. Lafont,404213,0,,goal,right,left,mid
2017-08-20,Spain,2565555,Deportivo La Coruña,Real Madrid,F. Andone,6165,K. Navas,3915,0,,saved,right,left,low
2017-08-20,Italy,2575961,Milan,Crotone,F. Kessié,285109,A. Cordaz,21494,0,,goal,right,left,low
2017-08-20,Italy,2575963,Internazionale,Fiorentina,M. Icardi,206314,M. Sportiello,23705,0,,goal,right,right,low
2017-08-21,Spain,2565548,Levante,Villarreal,José Luis Morales,225089,Andrés Fernández,3486,0,,goal,right,right,low
2017-08-25,France,2500724,PSG,Saint-Étienne,E. Cavani,21174,S. Ruffier,25845,0,,goal,right,left,mid
2017-08-26,England,2499744,Manchester United,Leicester City,R. Lukaku,7905,K. Schmeichel,8480,0,,saved,left,left,mid
2017-08-26,France,2500725,Toulouse,Rennes,J. Durmaz,50812,R. M'Bolhi,139295,0,,goal,left,centre,low
2017-08-26,France,2500725,Toulouse,Rennes,J. Durmaz,50812,R. M'Bolhi,139295,0,,goal,left,left,low
2017-08-26,Germany,2516753,Bayer Leverkusen,Hoffenheim,Wendell,40657,O. Baumann,14979,0,,goal,left,right,low
2017-08-26,Germany,2516756,Stuttgart,Mainz 05,S. Terodde,16094,R. Adler,14766,0,,missed,right,left,low
2017-08-26,Spain,2565559,Barcelona,Deportivo Alavés,L. Messi,3359,Fernando Pacheco,3299,0,,saved,left,left,low
2017-08-26,Spain,2565561,Levante,Deportivo La Coruña,Ivi,254189,Rubén,3554,0,,goal,right,left,low
2017-08-26,Spain,2565562,Las Palmas,Atlético Madrid,Jonathan Viera,4379,J. Oblak,70273,0,,saved,right,left,mid
2017-08-26,Italy,2575973,Genoa,Juventus,A. Galabinov,22020,G. Buffon,20455,0,,goal,right,centre,mid
2017-08-26,Italy,2575973,Juventus,Genoa,P. Dybala,89186,M. Perin,21468,0,,goal,left,right,high
2017-08-27,France,2500722,Monaco,Olympique Marseille,R. Falcao,3450,S. Mandanda,25552,0,,goal,right,centre,low
2017-08-27,France,2500722,Monaco,Olympique Marseille,Fabinho,207143,S. Mandanda,25552,0,,goal,right,right,low
2017-08-27,Italy,2575972,Sampdoria,Fiorentina,F. Quagliarella,20479,M. Sportiello,23705,0,,goal,right,left,mid
2017-08-27,Italy,2575977,Udinese,SPAL,C. Théréau,20663,A. Gomis,21098,0,,goal,right,centre,high
2017-09-08,Spain,2565572,Leganés,Getafe,Guerrero,5481,Guaita,3267,0,,saved,right,left,low
2017-09-09,England,2499753,Leicester City,Chelsea,J. Vardy,12829,T. Courtois,3429,0,,goal,right,centre,mid
2017-09-09,France,2500726,Caen,Dijon,I. Santini,15004,B. Reynet,26365,0,,goal,right,centre,high
2017-09-09,France,2500732,Nice,Monaco,M. Balotelli,8326,D. Subašić,135747,0,,goal,right,left,mid
2017-09-09,Germany,2516762,Augsburg,Köln,A. Finnbogason,37948,T. Horn,15265,0,,goal,right,left,mid
2017-09-10,France,2500729,Rennes,Olympique Marseille,F. Mubele,264989,S. Mandanda,25552,0,,missed,right,right,high
2017-09-10,France,2500733,Angers,Saint-Étienne,T. Mangani,26120,S. Ruffier,25845,0,,goal,left,centre,low
2017-09-10,Germany,2516761,Schalke 04,Stuttgart,N. Bentaleb,144766,R. Zieler,15032,0,,goal,left,centre,low
2017-09-10,Italy,2575983,Fiorentina,Hellas Verona,C. Théréau,20663,Nicolas,21298,0,,goal,right,left,mid
2017-09-10,Italy,2575984,Internazionale,SPAL,M. Icardi,206314,A. Gomis,21098,0,,goal,right,left,low
2017-09-10,Italy,2575986,Lazio,Milan,C. Immobile,21384,G. Donnarumma,350999,0,,goal,right,left,mid
2017-09-16,England,2499762,Leicester City,Huddersfield Town,J. Vardy,12829,J. Lössl,56038,0,,goal,right,centre,low
2017-09-16,England,2499767,Manchester City,Watford,R. Sterling,11066,Gomes,8266,0,,goal,right,left,high
2017-09-16,France,2500738,Saint-Étienne,Dijon,J. Bamba,276944,B. Reynet,26365,0,,goal,right,right,low
2017-09-16,Germany,2516768,Borussia M'gladbach,RB Leipzig,T. Hazard,25622,P. Gulácsi,9611,0,,goal,right,left,mid
2017-09-17,England,2499764,Manchester United,Everton,A. Martial,134513,J. Pickford,10131,0,,goal,right,centre,low
2017-09-17,France,2500742,PSG,Olympique Lyonnais,E. Cavani,21174,A. Lopes,25382,0,,saved,right,left,mid
2017-09-17,Germany,2516767,Borussia Dortmund,Köln,P. Aubameyang,25867,T. Horn,15265,0,,goal,right,left,low
2017-09-17,Spain,2565579,Girona,Sevilla,Álex Granell,214062,Sergio Rico,3458,0,,missed,left,centre,high
2017-09-17,Italy,2575989,Atalanta,Chievo,A. Gómez,21077,S. Sorrentino,20633,0,,goal,right,left,mid
2017-09-17,Italy,2575994,Napoli,Benevento,D. Mertens,122,V. Belec,22552,0,,goal,right,centre,low
2017-09-17,Italy,2575994,Napoli,Benevento,D. Mertens,122,V. Belec,22552,0,,goal,right,left,low
2017-09-19,Germany,2516778,Borussia M'gladbach,Stuttgart,Raffael,15107,R. Zieler,15032,0,,goal,right,left,mid
2017-09-19,Germany,2516779,Bayern München,Schalke 04,R. Lewandowski,14817,R. Fährmann,14847,0,,goal,right,left,low
2017-09-19,Spain,2565592,Barcelona,Eibar,L. Messi,3359,M. Dmitrović,140046,0,,goal,left,left,mid
2017-09-19,Italy,2576001,Internazionale,Bologna,M. Icardi,206314,A. Mirante,20483,0,,goal,right,centre,high
2017-09-20,Germany,2516775,Eintracht Frankfurt,Köln,S. Haller,25512,T. Horn,15265,0,,goal,right,left,low
2017-09-20,Germany,2516777,Freiburg,Hannover 96,F. Niederlechner,15503,P. Tschauner,16010,0,,missed,right,right,mid
2017-09-20,Spain,2565589,Athletic Club,Atlético Madrid,Aduriz,3290,J. Oblak,70273,0,,saved,right,left,mid
2017-09-20,Italy,2575999,Atalanta,Crotone,A. Gómez,21077,A. Cordaz,21494,0,,goal,right,centre,mid
2017-09-20,Italy,2576002,Sassuolo,Cagliari,A. Matri,20478,A. Cragno,134413,0,,saved,right,centre,low
2017-09-20,Italy,2576002,Sassuolo,Cagliari,A. Matri,20478,A. Cragno,134413,0,,goal,right,left,low
2017-09-20,Italy,2576006,Napoli,Lazio,Jorginho,21315,T. Strakosha,166534,0,,goal,right,right,low
2017-09-20,Italy,2576007,Milan,SPAL,R. Rodríguez,14922,A. Gomis,21098,0,,goal,left,right,low
2017-09-20,Italy,2576007,Milan,SPAL,F. Kessié,285109,A. Gomis,21098,0,,goal,right,right,low
2017-09-20,Italy,2576008,Udinese,Torino,R. de Paul,213948,S. Sirigu,25421,0,,goal,right,centre,high
2017-09-21,Spain,2565591,Levante,Real Sociedad,José Luis Morales,225089,G. Rulli,86212,0,,goal,right,left,low
2017-09-22,France,2500748,Monaco,Lille,R. Falcao,3450,M. Maignan,134496,0,,goal,right,left,low
2017-09-22,France,2500753,Nice,Angers,M. Balotelli,8326,A. Letellier,26245,0,,goal,right,right,low
2017-09-22,Germany,2516784,Bayern München,Wolfsburg,R. Lewandowski,14817,K. Casteels,15795,0,,goal,right,centre,low
2017-09-23,England,2499773,Leicester City,Liverpool,J. Vardy,12829,S. Mignolet,8514,0,,saved,right,centre,mid
2017-09-23,France,2500746,Guingamp,Bordeaux,J. Briand,25411,B. Costil,25632,0,,saved,right,centre,low
2017-09-23,France,2500746,Bordeaux,Guingamp,N. de Préville,25923,K. Johnsson,50771,0,,saved,right,centre,mid
2017-09-23,France,2500747,Caen,Amiens SC,I. Santini,15004,R. Gurtner,26583,0,,goal,right,right,high
2017-09-23,France,2500749,Dijon,Olympique Lyonnais,N. Sliti,26100,A. Lopes,25382,0,,goal,right,left,mid
2017-09-23,France,2500749,Olympique Lyonnais,Dijon,Mariano Díaz,5167,B. Reynet,26365,0,,goal,right,left,low
2017-09-23,Germany,2516790,Mainz 05,Hertha BSC,P. De Blasis,86517,R. Jarstein,54579,0,,goal,right,right,low
2017-09-23,Spain,2565599,Athletic Club,Málaga,Aduriz,3290,Roberto,3719,0,,goal,right,centre,mid
2017-09-23,Italy,2576015,Roma,Udinese,D. Perotti,3475,A. Bizzarri,20540,0,,missed,right,left,low
2017-09-24,France,2500754,Rennes,Saint-Étienne,W. Khazri,25776,S. Ruffier,25845,0,,goal,right,left,low
2017-09-24,France,2500754,Saint-Étienne,Rennes,J. Bamba,276944,T. Koubek,82690,0,,goal,right,left,low
2017-09-24,Spain,2565600,Espanyol,Deportivo La Coruña,Gerard Moreno,5400,C. Pantilimon,8303,0,,goal,left,right,low
2017-09-24,Italy,2576010,Benevento,Crotone,N. Viola,22695,A. Cordaz,21494,0,,missed,left,left,high
2017-09-24,Italy,2576011,Atalanta,Fiorentina,A. Gómez,21077,M. Sportiello,23705,0,,saved,right,left,low
2017-09-24,Italy,2576012,Lazio,Hellas Verona,C. Immobile,21384,Nicolas,21298,0,,goal,right,centre,low
2017-09-25,England,2499769,Arsenal,West Bromwich Albion,A. Lacazette,25413,B. Foster,8358,0,,goal,right,right,low
2017-09-30,England,2499786,Stoke City,Southampton,S. Berahino,9532,F. Forster,61941,0,,saved,right,right,low
2017-09-30,France,2500761,Metz,Nantes,N. Roux,25716,C. Tătărușanu,83574,0,,missed,right,left,high
2017-09-30,France,2500763,PSG,Bordeaux,Neymar,40810,B. Costil,25632,0,,goal,right,left,low
2017-09-30,France,2500763,Bordeaux,PSG,Malcom,300485,A. Aréola,25418,0,,goal,left,right,mid
2017-09-30,Germany,2516796,Borussia M'gladbach,Hannover 96,T. Hazard,25622,P. Tschauner,16010,0,,goal,right,left,low
2017-09-30,Germany,2516799,Borussia Dortmund,Augsburg,P. Aubameyang,25867,M. Hitz,14914,0,,saved,right,centre,mid
2017-09-30,Spain,2565613,Sevilla,Málaga,É. Banega,3280,Roberto,3719,0,,goal,right,right,low
2017-09-30,Italy,2576028,Udinese,Sampdoria,R. de Paul,213948,C. Puggioni,20632,0,,goal,right,right,low
2017-09-30,Italy,2576028,Udinese,Sampdoria,Maxi López,20422,C. Puggioni,20632,0,,goal,right,left,low
2017-09-30,Italy,2576028,Udinese,Sampdoria,S. Fofana,134508,C. Puggioni,20632,0,,goal,right,left,low
2017-10-01,France,2500762,Nice,Olympique Marseille,A. Pléa,25410,S. Mandanda,25552,0,,saved,right,centre,low
2017-10-01,Spain,2565608,Valencia,Athletic Club,Dani Parejo,3286,Arrizabalaga,3397,0,,goal,right,centre,high
2017-10-01,Spain,2565616,Villarreal,Eibar,C. Bakambu,25472,M. Dmitrović,140046,0,,goal,right,right,mid
2017-10-01,Italy,2576019,Juventus,Atalanta,P. Dybala,89186,E. Berisha,50849,0,,saved,left,right,low
2017-10-01,Italy,2576023,Sassuolo,Lazio,D. Berardi,209400,T. Strakosha,166534,0,,goal,left,left,low
2017-10-01,Italy,2576023,Lazio,Sassuolo,C. Immobile,21384,A. Consigli,20832,0,,goal,right,left,high
2017-10-01,Italy,2576025,Napoli,Cagliari,D. Mertens,122,A. Cragno,134413,0,,goal,right,left,low
2017-10-01,Italy,2576027,Hellas Verona,Torino,G. Pazzini,20536,S. Sirigu,25421,0,,goal,right,left,low
2017-10-14,England,2499798,Watford,Arsenal,T. Deeney,8903,P. Čech,7882,0,,goal,right,right,mid
2017-10-14,France,2500770,Troyes,Lille,A. Niane,219350,M. Maignan,134496,0,,goal,right,left,mid
2017-10-14,France,2500773,Saint-Étienne,Metz,B. Dabo,26000,E. Kawashima,37896,0,,saved,right,left,mid
2017-10-14,Germany,2516803,RB Leipzig,Borussia Dortmund,J. Augustin,279780,R. Bürki,49968,0,,goal,right,right,low
2017-10-14,Germany,2516803,Borussia Dortmund,RB Leipzig,P. Aubameyang,25867,P. Gulácsi,9611,0,,goal,right,right,low
2017-10-14,Germany,2516805,Schalke 04,Hertha BSC,L. Goretzka,134387,R. Jarstein,54579,0,,goal,right,left,mid
2017-10-14,Germany,2516808,Hamburger SV,Mainz 05,S. Salihović,15812,R. Adler,14766,0,,goal,,right,mid
2017-10-14,Italy,2576035,Lazio,Juventus,C. Immobile,21384,G. Buffon,20455,0,,goal,right,right,mid
2017-10-14,Italy,2576035,Juventus,Lazio,P. Dybala,89186,T. Strakosha,166534,0,,saved,left,left,mid
2017-10-15,England,2499789,Everton,Brighton & Hove Albion,W. Rooney,7944,M. Ryan,61390,0,,goal,right,left,low
2017-10-15,England,2499795,Southampton,Newcastle United,M. Gabbiadini,20857,R. Elliot,7974,0,,goal,left,right,mid
2017-10-15,Spain,2565620,Real Betis,Valencia,Sergio León,5268,Neto,20922,0,,saved,right,centre,mid
2017-10-15,Italy,2576030,Cagliari,Genoa,João Pedro,116171,M. Perin,21468,0,,goal,right,centre,mid
2017-10-15,Italy,2576034,Internazionale,Milan,M. Icardi,206314,G. Donnarumma,350999,0,,goal,right,right,low
2017-10-20,England,2499808,Brighton & Hove Albion,West Ham United,G. Murray,8416,J. Hart,8301,0,,goal,right,centre,low
2017-10-21,England,2499802,Manchester City,Burnley,S. Agüero,8325,N. Pope,12242,0,,goal,right,right,low
2017-10-21,England,2499805,AFC Bournemouth,Stoke City,J. Stanislas,8959,J. Butland,8094,0,,goal,right,centre,low
2017-10-21,France,2500780,Monaco,Caen,R. Falcao,3450,R. Vercoutre,25384,0,,goal,right,left,low
2017-10-21,Germany,2516816,Eintracht Frankfurt,Borussia Dortmund,S. Haller,25512,R. Bürki,49968,0,,goal,right,right,mid
2017-10-21,Italy,2576045,Sampdoria,Crotone,F. Quagliarella,20479,A. Cordaz,21494,0,,goal,right,left,low
2017-10-22,France,2500782,Nice,Strasbourg,P. Lees Melou,277629,B. Kamara,301635,0,,goal,right,centre,high
2017-10-22,France,2500785,Olympique Lyonnais,Troyes,M. Depay,118,M. Samassa,25930,0,,goal,right,centre,mid
2017-10-22,Germany,2516813,Freiburg,Hertha BSC,J. Haberer,15487,R. Jarstein,54579,0,,goal,right,left,low
2017-10-22,Germany,2516813,Hertha BSC,Freiburg,S. Kalou,7904,A. Schwolow,19525,0,,missed,right,left,high
2017-10-22,Germany,2516813,Hertha BSC,Freiburg,S. Kalou,7904,A. Schwolow,19525,0,,goal,right,left,low
2017-10-22,Germany,2516819,Wolfsburg,Hoffenheim,M. Arnold,14938,O. Baumann,14979,0,,saved,left,centre,mid
2017-10-22,Germany,2516819,Hoffenheim,Wolfsburg,K. Demirbay,221333,K. Casteels,15795,0,,goal,left,right,high
2017-10-22,Italy,2576040,Fiorentina,Benevento,C. Théréau,20663,A. Brignoli,21415,0,,goal,right,centre,high
2017-10-22,Italy,2576041,Chievo,Hellas Verona,R. Inglese,21438,Nicolas,21298,0,,goal,right,left,low
2017-10-22,Italy,2576041,Hellas Verona,Chievo,G. Pazzini,20536,S. Sorrentino,20633,0,,goal,right,left,low
2017-10-22,Italy,2576042,Lazio,Cagliari,C. Immobile,21384,L. Crosta,472938,0,,goal,right,left,mid
2017-10-22,Italy,2576046,Sassuolo,SPAL,D. Berardi,209400,A. Gomis,21098,0,,saved,left,centre,low
2017-10-23,Spain,2565631,Girona,Deportivo La Coruña,Aday,6210,F. Uzoho,285491,0,,goal,right,right,low
2017-10-23,Spain,2565631,Deportivo La Coruña,Girona,Lucas Pérez,105541,Y. Bounou,120631,0,,goal,left,left,mid
2017-10-25,Italy,2576050,Lazio,Bologna,C. Immobile,21384,A. Mirante,20483,0,,missed,right,right,mid
2017-10-25,Italy,2576051,Cagliari,Benevento,M. Sau,21865,A. Brignoli,21415,0,,missed,right,left,high
2017-10-25,Italy,2576051,Benevento,Cagliari,P. Iemmello,22135,Rafael,21299,0,,goal,right,left,low
2017-10-25,Italy,2576053,Fiorentina,Torino,K. Babacar,3710,S. Sirigu,25421,0,,goal,right,right,low
2017-10-25,Italy,2576057,Roma,Crotone,D. Perotti,3475,A. Cordaz,21494,0,,goal,right,left,low
2017-10-28,England,2499813,Crystal Palace,West Ham United,L. Milivojević,127537,J. Hart,8301,0,,goal,right,left,mid
2017-10-28,England,2499815,Liverpool,Huddersfield Town,Mohamed Salah,120353,J. Lössl,56038,0,,saved,left,centre,mid
2017-10-28,France,2500794,Strasbourg,Angers,K. Lala,26498,M. Michel,26938,0,,goal,right,right,low
2017-10-28,Germany,2516824,Schalke 04,Wolfsburg,N. Bentaleb,144766,K. Casteels,15795,0,,goal,left,centre,low
2017-10-28,Germany,2516824,Wolfsburg,Schalke 04,M. Gómez,14731,R. Fährmann,14847,0,,missed,right,centre,high
2017-10-28,Germany,2516827,Hannover 96,Borussia Dortmund,Jonathas,20728,R. Bürki,49968,0,,goal,right,left,low
2017-10-28,Spain,2565638,Valencia,Deportivo Alavés,Rodrigo,70129,Fernando Pacheco,3299,0,,goal,left,centre,low
2017-10-28,Spain,2565639,Leganés,Sevilla,A. Szymanowski,4683,David Soria,278320,0,,goal,left,centre,low
2017-10-29,Germany,2516823,Augsburg,Werder Bremen,A. Finnbogason,37948,J. Pavlenka,253822,0,,goal,right,centre,low
2017-10-29,Spain,2565640,Málaga,Celta de Vigo,Recio,3568,Rubén Blanco,3822,0,,goal,right,left,low
2017-10-29,Spain,2565645,Getafe,Real Sociedad,Jorge Molina,3605,G. Rulli,86212,0,,goal,right,left,mid
2017-10-29,Italy,2576068,Udinese,Atalanta,R. de Paul,213948,E. Berisha,50849,0,,goal,right,left,mid
2017-10-29,Italy,2576068,Atalanta,Udinese,B. Cristante,20404,A. Bizzarri,20540,0,,saved,right,left,low
2017-10-30,Spain,2565643,Deportivo La Coruña,Las Palmas,Lucas Pérez,105541,Raúl Lizoáin,4350,0,,goal,left,right,low
2017-10-30,Italy,2576061,Hellas Verona,Internazionale,G. Pazzini,20536,S. Handanovič,20571,0,,goal,right,left,low
2017-11-04,France,2500799,Monaco,Guingamp,Fabinho,207143,K. Johnsson,50771,0,,goal,right,left,low
2017-11-04,Germany,2516836,Stuttgart,Hamburger SV,D. Ginczek,14845,C. Mathenia,18704,0,,goal,left,left,mid
2017-11-04,Spain,2565656,Valencia,Leganés,Santi Mina,250885,Cuéllar,3963,0,,goal,right,centre,mid
2017-11-04,Italy,2576070,Crotone,Bologna,M. Trotta,11156,Angelo da Costa,20604,0,,goal,left,left,low
2017-11-05,England,2499820,Everton,Watford,L. Baines,8239,O. Karnezis,92864,0,,goal,left,left,mid
2017-11-05,England,2499820,Watford,Everton,T. Cleverley,7929,J. Pickford,10131,0,,missed,right,left,low
2017-11-05,England,2499822,Manchester City,Arsenal,S. Agüero,8325,P. Čech,7882,0,,goal,right,right,low
2017-11-05,France,2500798,Lille,Metz,N. Pépé,247671,T. Didillon,229110,0,,goal,left,left,mid
2017-11-05,France,2500802,Nice,Dijon,M. Balotelli,8326,B. Reynet,26365,0,,goal,right,right,low
2017-11-05,Germany,2516831,Hoffenheim,Köln,S. Wagner,15085,T. Horn,15265,0,,goal,right,left,low
2017-11-05,Germany,2516837,Wolfsburg,Hertha BSC,M. Gómez,14731,R. Jarstein,54579,0,,missed,right,centre,high
2017-11-05,Italy,2576071,Cagliari,Hellas Verona,L. Cigarini,20850,Nicolas,21298,0,,saved,right,centre,low
2017-11-17,France,2500811,Saint-Étienne,Lille,J. Bamba,276944,M. Maignan,134496,0,,goal,right,right,high
2017-11-17,Germany,2516846,Borussia Dortmund,Stuttgart,A. Schürrle,14789,R. Zieler,15032,0,,saved,right,left,low
2017-11-18,England,2499833,Everton,Crystal Palace,L. Baines,8239,J. Speroni,8391,0,,goal,left,left,low
2017-11-18,Germany,2516840,Borussia M'gladbach,Hertha BSC,T. Hazard,25622,R. Jarstein,54579,0,,goal,right,centre,mid
2017-11-18,Germany,2516843,RB Leipzig,Bayer Leverkusen,T. Werner,173214,B. Leno,14768,0,,goal,right,left,mid
2017-11-18,Germany,2516843,RB Leipzig,Bayer Leverkusen,E. Forsberg,51132,B. Leno,14768,0,,goal,right,centre,low
2017-11-18,Germany,2516844,Mainz 05,Köln,D. Brosinski,15399,T. Horn,15265,0,,goal,right,right,low
2017-11-18,Spain,2565667,Getafe,Deportivo Alavés,Jorge Molina,3605,Fernando Pacheco,3299,0,,goal,right,right,low
2017-11-18,Italy,2576084,Roma,Lazio,D. Perotti,3475,T. Strakosha,166534,0,,goal,right,right,mid
2017-11-18,Italy,2576084,Lazio,Roma,C. Immobile,21384,Alisson,214220,0,,goal,right,left,low
2017-11-19,France,2500808,Caen,Nice,I. Santini,15004,W. Benítez,86745,0,,saved,right,right,low
2017-11-19,Germany,2516842,Schalke 04,Hamburger SV,F. Di Santo,8628,C. Mathenia,18704,0,,goal,right,left,low
2017-11-19,Spain,2565660,Villarreal,Athletic Club,Trigueros,3542,Arrizabalaga,3397,0,,saved,right,centre,low
2017-11-19,Italy,2576079,Sassuolo,Benevento,D. Berardi,209400,A. Brignoli,21415,0,,missed,left,left,high
2017-11-19,Italy,2576085,Juventus,Sampdoria,G. Higuaín,3323,E. Viviano,20802,0,,goal,right,centre,mid
2017-11-19,Italy,2576087,Torino,Chievo,A. Belotti,21234,S. Sorrentino,20633,0,,saved,right,left,low
2017-11-20,Spain,2565659,Eibar,Real Betis,Charles,385273,Adán,3296,0,,goal,right,centre,low
2017-11-24,France,2500824,Strasbourg,Saint-Étienne,J. Martin,26065,S. Ruffier,25845,0,,goal,right,left,low
2017-11-24,Germany,2516855,Hannover 96,Stuttgart,N. Füllkrug,14705,R. Zieler,15032,0,,goal,right,left,mid
2017-11-24,Spain,2565676,Celta de Vigo,Leganés,Iago Aspas,3840,Cuéllar,3963,0,,goal,left,left,low
2017-11-25,France,2500817,Toulouse,Dijon,M. Gradel,25860,B. Reynet,26365,0,,saved,right,centre,low
2017-11-25,France,2500823,Nantes,Rennes,E. Sala,25605,T. Koubek,82690,0,,goal,right,centre,high
2017-11-25,Germany,2516851,Borussia M'gladbach,Bayern München,T. Hazard,25622,S. Ulreich,14736,0,,goal,right,left,low
2017-11-25,Spain,2565673,Real Madrid,Málaga,Cristiano Ronaldo,3322,Roberto,3719,0,,saved,right,centre,low
2017-11-26,England,2499839,Arsenal,Burnley,A. Sánchez,3361,N. Pope,12242,0,,goal,right,left,low
2017-11-26,England,2499841,Manchester City,Huddersfield Town,S. Agüero,8325,J. Lössl,56038,0,,goal,right,right,low
2017-11-26,France,2500820,PSG,Monaco,Neymar,40810,D. Subašić,135747,0,,goal,right,left,low
2017-11-26,Germany,2516849,Hertha BSC,Köln,V. Ibišević,14762,T. Horn,15265,0,,goal,right,right,mid
2017-11-26,Spain,2565670,Sevilla,Villarreal,É. Banega,3280,M. Barbosa,4348,0,,goal,right,centre,high
2017-11-26,Italy,2576093,Genoa,Roma,G. Lapadula,115933,Alisson,214220,0,,goal,left,centre,high
2017-11-26,Italy,2576095,Fiorentina,Lazio,K. Babacar,3710,T. Strakosha,166534,0,,goal,right,left,low
2017-11-26,Italy,2576098,Napoli,Udinese,Jorginho,21315,S. Scuffet,239288,0,,saved,right,centre,low
2017-11-28,England,2499853,Watford,Manchester United,T. Deeney,8903,David de Gea,7910,0,,goal,right,left,low
2017-11-29,England,2499856,Everton,West Ham United,W. Rooney,7944,J. Hart,8301,0,,saved,right,left,low
2017-11-29,England,2499856,West Ham United,Everton,M. Lanzini,41174,J. Pickford,10131,0,,saved,right,left,low
2017-11-29,France,2500830,Olympique Lyonnais,Lille,N. Fekir,28115,M. Maignan,134496,0,,saved,left,centre,low
2017-11-29,France,2500833,PSG,Troyes,E. Cavani,21174,M. Samassa,25930,0,,saved,right,left,mid
2017-11-29,France,2500835,Toulouse,Nice,J. Durmaz,50812,W. Benítez,86745,0,,saved,left,left,low
2017-11-29,France,2500835,Nice,Toulouse,M. Balotelli,8326,A. Lafont,404213,0,,goal,right,left,mid
2017-12-01,Italy,2576106,SPAL,Roma,F. Viviani,20448,Alisson,214220,0,,saved,right,centre,high
2017-12-02,England,2499861,Brighton & Hove Albion,Liverpool,G. Murray,8416,S. Mignolet,8514,0,,goal,right,right,mid
2017-12-02,England,2499862,Chelsea,Newcastle United,E. Hazard,25707,K. Darlow,8826,0,,goal,right,centre,mid
2017-12-02,France,2500838,Toulouse,Lille,A. Delort,25745,M. Maignan,134496,0,,saved,right,left,mid
2017-12-02,Germany,2516856,Hannover 96,Bayern München,N. Füllkrug,14705,S. Ulreich,14736,0,,saved,right,left,low
2017-12-02,Germany,2516856,Bayern München,Hannover 96,R. Lewandowski,14817,P. Tschauner,16010,0,,goal,right,right,low
2017-12-02,Germany,2516861,Köln,Schalke 04,S. Guirassy,263490,R. Fährmann,14847,0,,goal,right,centre,low
2017-12-02,Germany,2516863,Augsburg,Mainz 05,A. Finnbogason,37948,R. Zentner,222798,0,,goal,right,left,mid
2017-12-02,Spain,2565680,Real Sociedad,Atlético Madrid,Willian José,40770,J. Oblak,70273,0,,goal,right,centre,low
2017-12-03,France,2500840,Olympique Marseille,Montpellier,F. Thauvin,25770,B. Lecomte,26016,0,,goal,left,right,low
2017-12-03,Spain,2565686,Eibar,Espanyol,Joan Jordán,247207,Pau López,247206,0,,goal,right,left,mid
2017-12-04,Spain,2565683,Deportivo Alavés,Girona,Ibai Gómez,3423,Y. Bounou,120631,0,,goal,right,left,low
2017-12-09,England,2499870,Crystal Palace,AFC Bournemouth,L. Milivojević,127537,A. Begović,8726,0,,goal,right,right,high
2017-12-09,England,2499870,Crystal Palace,AFC Bournemouth,C. Benteke,38031,A. Begović,8726,0,,saved,right,centre,low
2017-12-09,France,2500855,Toulouse,Caen,M. Gradel,25860,R. Vercoutre,25384,0,,goal,right,left,high
2017-12-09,Germany,2516866,RB Leipzig,Mainz 05,T. Werner,173214,R. Zentner,222798,0,,goal,right,left,low
2017-12-09,Spain,2565694,Valencia,Celta de Vigo,Dani Parejo,3286,Rubén Blanco,3822,0,,goal,right,left,low
2017-12-09,Spain,2565695,Real Madrid,Sevilla,Cristiano Ronaldo,3322,Sergio Rico,3458,0,,goal,right,right,low
2017-12-09,Spain,2565696,Eibar,Getafe,Joan Jordán,247207,Guaita,3267,0,,missed,right,centre,high
2017-12-10,England,2499872,Everton,Liverpool,W. Rooney,7944,S. Mignolet,8514,0,,goal,right,centre,high
2017-12-10,France,2500846,Amiens SC,Olympique Lyonnais,G. Kakuta,26384,A. Lopes,25382,0,,missed,left,right,mid
2017-12-10,Germany,2516867,Köln,Freiburg,S. Guirassy,263490,A. Schwolow,19525,0,,goal,right,left,low
2017-12-10,Germany,2516867,Freiburg,Köln,N. Petersen,14734,T. Horn,15265,0,,goal,right,right,low
2017-12-10,Germany,2516867,Freiburg,Köln,N. Petersen,14734,T. Horn,15265,0,,goal,right,left,low
2017-12-10,Spain,2565688,Málaga,Real Sociedad,Borja Bastón,3875,G. Rulli,86212,0,,goal,right,left,low
2017-12-10,Spain,2565688,Málaga,Real Sociedad,Borja Bastón,3875,G. Rulli,86212,0,,saved,right,left,low
2017-12-10,Spain,2565691,Athletic Club,Levante,Aduriz,3290,Oier,3330,0,,goal,right,right,mid
2017-12-10,Italy,2576116,Sassuolo,Crotone,A. Matri,20478,A. Cordaz,21494,0,,saved,right,centre,mid
2017-12-10,Italy,2576117,Hellas Verona,SPAL,A. Cerci,20947,A. Gomis,21098,0,,goal,left,left,low
2017-12-10,Italy,2576117,SPAL,Hellas Verona,M. Antenucci,21114,Nicolas,21298,0,,goal,right,left,low
2017-12-12,Germany,2516877,Freiburg,Borussia M'gladbach,N. Petersen,14734,Y. Sommer,49855,0,,goal,right,centre,low
2017-12-12,Germany,2516882,Wolfsburg,RB Leipzig,P. Verhaegh,15775,P. Gulácsi,9611,0,,goal,right,right,low
2017-12-13,Germany,2516878,Augsburg,Schalke 04,M. Gregoritsch,65180,R. Fährmann,14847,0,,goal,left,right,mid
2017-12-13,Germany,2516878,Schalke 04,Augsburg,D. Caligiuri,14989,M. Hitz,14914,0,,goal,right,left,low
2017-12-16,England,2499891,Brighton & Hove Albion,Burnley,G. Murray,8416,N. Pope,12242,0,,missed,right,centre,high
2017-12-16,England,2499895,Manchester City,Tottenham Hotspur,Gabriel Jesus,340386,H. Lloris,25381,0,,missed,right,left,low
2017-12-16,England,2499896,West Ham United,Stoke City,M. Noble,8561,J. Butland,8094,0,,goal,right,centre,low
2017-12-16,England,2499897,Huddersfield Town,Watford,A. Mooy,62389,Gomes,8266,0,,goal,right,left,low
2017-12-16,France,2500862,Rennes,PSG,W. Khazri,25776,A. Aréola,25418,0,,missed,right,left,high
2017-12-16,France,2500864,Strasbourg,Toulouse,J. Martin,26065,A. Lafont,404213,0,,goal,right,left,low
2017-12-16,Germany,2516883,Borussia Dortmund,Hoffenheim,P. Aubameyang,25867,O. Baumann,14979,0,,goal,right,right,low
2017-12-16,Germany,2516891,Stuttgart,Bayern München,C. Akolo,328131,S. Ulreich,14736,0,,saved,right,left,low
2017-12-16,Italy,2576125,Udinese,Internazionale,R. de Paul,213948,S. Handanovič,20571,0,,goal,right,centre,high
2017-12-16,Italy,2576126,Roma,Cagliari,D. Perotti,3475,A. Cragno,134413,0,,saved,right,right,low
2017-12-17,France,2500860,Nantes,Angers,E. Sala,25605,A. Letellier,26245,0,,goal,right,left,mid
2017-12-17,Germany,2516890,Hannover 96,Bayer Leverkusen,N. Füllkrug,14705,B. Leno,14768,0,,goal,right,right,low
2017-12-17,Spain,2565704,Barcelona,Deportivo La Coruña,L. Messi,3359,Rubén,3554,0,,saved,left,right,mid
2017-12-17,Spain,2565705,Las Palmas,Espanyol,Jonathan Viera,4379,Pau López,247206,0,,saved,right,left,mid
2017-12-17,Italy,2576119,Atalanta,Lazio,J. Iličić,20820,T. Strakosha,166534,0,,goal,left,centre,mid
2017-12-17,Italy,2576127,Sassuolo,Sampdoria,M. Politano,208696,E. Viviano,20802,0,,saved,left,left,mid
2017-12-18,England,2499893,Everton,Swansea City,W. Rooney,7944,Ł. Fabiański,7847,0,,saved,right,right,low
2017-12-18,England,2499893,Everton,Swansea City,W. Rooney,7944,Ł. Fabiański,7847,0,,goal,right,left,mid
2017-12-20,France,2500867,Angers,Dijon,K. Toko Ekambi,26638,B. Reynet,26365,0,,goal,right,right,low
2017-12-20,France,2500873,Rennes,Monaco,W. Khazri,25776,D. Subašić,135747,0,,goal,right,left,low
2017-12-20,France,2500874,Caen,PSG,I. Santini,15004,K. Trapp,15062,0,,goal,right,right,low
2017-12-20,France,2500875,Olympique Lyonnais,Toulouse,N. Fekir,28115,A. Lafont,404213,0,,goal,left,left,low
2017-12-20,France,2500875,Toulouse,Olympique Lyonnais,M. Gradel,25860,A. Lopes,25382,0,,goal,right,left,high
2017-12-22,Spain,2565713,Athletic Club,Real Betis,Raúl García,3503,Adán,3296,0,,goal,right,centre,low
2017-12-23,England,2499901,Tottenham Hotspur,Burnley,H. Kane,8717,N. Pope,12242,0,,goal,right,right,mid
2017-12-23,England,2499907,Crystal Palace,Swansea City,L. Milivojević,127537,Ł. Fabiański,7847,0,,goal,right,centre,low
2017-12-23,England,2499908,West Ham United,Newcastle United,A. Ayew,25572,R. Elliot,7974,0,,saved,left,right,low
2017-12-23,Spain,2565711,Barcelona,Real Madrid,L. Messi,3359,K. Navas,3915,0,,goal,left,right,mid
2017-12-23,Italy,2576131,Genoa,Benevento,G. Lapadula,115933,V. Belec,22552,0,,goal,left,centre,low
2017-12-23,Italy,2576135,Sampdoria,Napoli,F. Quagliarella,20479,Pepe Reina,7949,0,,goal,right,centre,mid
2017-12-23,Italy,2576136,Internazionale,Sassuolo,M. Icardi,206314,A. Consigli,20832,0,,saved,right,left,low
2017-12-23,Italy,2576137,SPAL,Torino,M. Antenucci,21114,S. Sirigu,25421,0,,goal,right,centre,low
2017-12-30,England,2499920,Chelsea,Stoke City,Willian,105333,J. Butland,8094,0,,goal,right,centre,low
2017-12-30,Italy,2576147,Sampdoria,SPAL,F. Quagliarella,20479,A. Gomis,21098,0,,goal,right,right,low
2017-12-31,England,2499921,Crystal Palace,Manchester City,L. Milivojević,127537,Ederson,71654,0,,saved,right,centre,low
2017-12-31,England,2499928,West Bromwich Albion,Arsenal,J. Rodriguez,8958,P. Čech,7882,0,,goal,right,centre,low
2018-01-03,England,2499929,Chelsea,Arsenal,E. Hazard,25707,P. Čech,7882,0,,goal,right,centre,low
2018-01-06,Spain,2565719,Las Palmas,Eibar,Jonathan Viera,4379,M. Dmitrović,140046,0,,goal,right,right,mid
2018-01-06,Spain,2565722,Valencia,Girona,Dani Parejo,3286,Y. Bounou,120631,0,,goal,right,right,mid
2018-01-06,Italy,2576150,Bologna,Torino,E. Pulgar,90268,S. Sirigu,25421,0,,saved,right,left,mid
2018-01-06,Italy,2576155,SPAL,Lazio,M. Antenucci,21114,T. Strakosha,166534,0,,goal,right,right,low
2018-01-07,Spain,2565723,Celta de Vigo,Real Madrid,Iago Aspas,3840,K. Navas,3915,0,,saved,left,left,low
2018-01-07,Spain,2565724,Athletic Club,Deportivo Alavés,Aduriz,3290,Fernando Pacheco,3299,0,,goal,right,left,low
2018-01-13,France,2500882,Olympique Marseille,Rennes,F. Thauvin,25770,T. Koubek,82690,0,,saved,left,right,mid
2018-01-13,France,2500885,Troyes,Bordeaux,S. Khaoui,275243,B. Costil,25632,0,,saved,left,left,low
2018-01-13,Germany,2516893,RB Leipzig,Schalke 04,J. Augustin,279780,R. Fährmann,14847,0,,saved,right,right,mid
2018-01-13,Germany,2516899,Hannover 96,Mainz 05,N. Füllkrug,14705,R. Zentner,222798,0,,goal,right,left,mid
2018-01-13,Spain,2565728,Girona,Las Palmas,C. Stuani,3714,Raúl Lizoáin,4350,0,,goal,right,left,low
2018-01-14,France,2500878,Angers,Olympique Lyonnais,K. Toko Ekambi,26638,A. Lopes,25382,0,,goal,right,left,low
2018-01-14,France,2500883,Saint-Étienne,Toulouse,R. Berič,85438,A. Lafont,404213,0,,goal,right,left,low
2018-01-15,Spain,2565735,Real Betis,Leganés,Rubén Castro,3604,Cuéllar,3963,0,,goal,right,right,low
2018-01-16,France,2500888,Caen,Bordeaux,I. Santini,15004,B. Costil,25632,0,,goal,right,centre,mid
2018-01-16,France,2500891,Olympique Marseille,Strasbourg,V. Germain,134494,A. Oukidja,26676,0,,saved,right,right,low
2018-01-17,France,2500892,Metz,Saint-Étienne,E. Rivière,25809,J. Moulin,26216,0,,goal,right,left,low
2018-01-17,France,2500894,PSG,Dijon,Neymar,40810,B. Reynet,26365,0,,goal,right,left,low
2018-01-17,France,2500895,Toulouse,Nantes,M. Gradel,25860,C. Tătărușanu,83574,0,,goal,right,right,mid
2018-01-19,France,2500897,Olympique Marseille,Caen,D. Payet,25714,R. Vercoutre,25384,0,,goal,right,left,low
2018-01-19,Spain,2565739,Getafe,Athletic Club,Jorge Molina,3605,Iago Herrerín,4476,0,,goal,right,centre,high
2018-01-19,Spain,2565739,Athletic Club,Getafe,Raúl García,3503,E. Martínez,7848,0,,goal,right,centre,high
2018-01-19,Spain,2565739,Getafe,Athletic Club,Jorge Molina,3605,Iago Herrerín,4476,0,,saved,right,right,mid
2018-01-20,England,2499953,Leicester City,Watford,J. Vardy,12829,O. Karnezis,92864,0,,goal,right,right,low
2018-01-20,England,2499954,Manchester City,Newcastle United,S. Agüero,8325,K. Darlow,8826,0,,goal,right,left,mid
2018-01-20,France,2500896,Amiens SC,Guingamp,M. Konaté,97582,K. Johnsson,50771,0,,goal,right,left,high
2018-01-20,France,2500903,Rennes,Angers,B. Bourigeaud,228981,M. Michel,26938,0,,goal,right,right,low
2018-01-20,France,2500904,Strasbourg,Dijon,K. Lala,26498,B. Reynet,26365,0,,goal,right,left,low
2018-01-20,France,2500904,Strasbourg,Dijon,K. Lala,26498,B. Reynet,26365,0,,goal,right,left,low
2018-01-20,Spain,2565744,Las Palmas,Valencia,J. Calleri,228902,Neto,20922,0,,goal,right,right,mid
2018-01-20,Spain,2565745,Villarreal,Levante,Trigueros,3542,Oier,3330,0,,goal,right,centre,high
2018-01-20,Spain,2565745,Levante,Villarreal,Roger,3937,Sergio Asenjo,3428,0,,goal,right,right,low
2018-01-21,Spain,2565742,Celta de Vigo,Real Sociedad,Iago Aspas,3840,G. Rulli,86212,0,,goal,left,centre,low
2018-01-21,Spain,2565742,Real Sociedad,Celta de Vigo,Willian José,40770,Rubén Blanco,3822,0,,missed,right,centre,high
2018-01-21,Spain,2565746,Leganés,Deportivo Alavés,Gabriel,43051,Fernando Pacheco,3299,0,,goal,left,left,low
2018-01-21,Italy,2576164,Milan,Cagliari,F. Kessié,285109,A. Cragno,134413,0,,goal,right,right,low
2018-01-24,Italy,2575987,Sampdoria,Roma,F. Quagliarella,20479,Alisson,214220,0,,goal,right,left,low
2018-01-26,Germany,2516915,Borussia M'gladbach,Eintracht Frankfurt,T. Hazard,25622,L. Hradecky,55951,0,,missed,right,centre,high
2018-01-27,France,2500909,Nantes,Guingamp,E. Sala,25605,K. Johnsson,50771,0,,goal,right,left,mid
2018-01-27,France,2500912,Nice,Metz,M. Balotelli,8326,E. Kawashima,37896,0,,saved,right,right,low
2018-01-27,France,2500913,PSG,Montpellier,Neymar,40810,B. Lecomte,26016,0,,goal,right,left,low
2018-01-27,Germany,2516910,Hoffenheim,Bayern München,S. Gnabry,134397,S. Ulreich,14736,0,,saved,right,left,low
2018-01-27,Germany,2516918,Schalke 04,Stuttgart,A. Harit,372915,R. Zieler,15032,0,,goal,right,right,low
2018-01-27,Spain,2565749,Real Madrid,Valencia,Cristiano Ronaldo,3322,Neto,20922,0,,goal,right,right,low
2018-01-27,Spain,2565749,Real Madrid,Valencia,Cristiano Ronaldo,3322,Neto,20922,0,,goal,right,left,low
2018-01-28,France,2500907,Bordeaux,Olympique Lyonnais,Malcom,300485,A. Lopes,25382,0,,goal,left,left,low
2018-01-28,France,2500907,Bordeaux,Olympique Lyonnais,G. Laborde,27955,A. Lopes,25382,0,,goal,left,centre,mid
2018-01-28,Germany,2516916,Bayer Leverkusen,Mainz 05,L. Bailey,388267,R. Zentner,222798,0,,goal,left,right,mid
2018-01-28,Italy,2576171,Napoli,Bologna,D. Mertens,122,A. Mirante,20483,0,,goal,right,left,mid
2018-01-28,Italy,2576172,Crotone,Cagliari,M. Trotta,11156,A. Cragno,134413,0,,goal,left,right,low
2018-01-28,Italy,2576177,Roma,Sampdoria,A. Florenzi,22566,E. Viviano,20802,0,,saved,right,centre,mid
2018-01-29,Spain,2565750,Real Betis,Celta de Vigo,A. Guardado,3384,Rubén Blanco,3822,0,,goal,left,left,mid
2018-01-30,England,2499959,Liverpool,Huddersfield Town,Mohamed Salah,120353,J. Lössl,56038,0,,goal,left,right,low
2018-01-30,England,2499961,West Ham United,Crystal Palace,M. Noble,8561,W. Hennessey,8425,0,,goal,right,left,low
2018-01-31,England,2499963,Leicester City,Everton,J. Vardy,12829,J. Pickford,10131,0,,goal,right,left,low
2018-01-31,England,2499964,Newcastle United,Burnley,Joselu,3327,N. Pope,12242,0,,saved,right,right,low
2018-01-31,England,2499965,Brighton & Hove Albion,Southampton,G. Murray,8416,A. McCarthy,8580,0,,goal,right,right,low
2018-02-03,England,2499976,Manchester United,Huddersfield Town,A. Sánchez,3361,J. Lössl,56038,0,,saved,right,centre,low
2018-02-03,France,2500921,Angers,Montpellier,K. Toko Ekambi,26638,B. Lecomte,26016,0,,goal,right,right,low
2018-02-03,Germany,2516920,Hoffenheim,Hertha BSC,A. Kramarić,69411,T. Kraft,15090,0,,goal,right,right,low
2018-02-03,Spain,2565763,Villarreal,Real Betis,C. Bacca,37831,Adán,3296,0,,goal,right,centre,mid
2018-02-03,Spain,2565764,Sevilla,Eibar,Pablo Sarabia,4015,M. Dmitrović,140046,0,,goal,left,right,low
2018-02-04,England,2499973,Crystal Palace,Newcastle United,L. Milivojević,127537,K. Darlow,8826,0,,goal,right,right,mid
2018-02-04,England,2499975,Tottenham Hotspur,Liverpool,H. Kane,8717,L. Karius,15175,0,,saved,right,centre,mid
2018-02-04,England,2499975,Tottenham Hotspur,Liverpool,H. Kane,8717,L. Karius,15175,0,,goal,right,right,low
2018-02-04,France,2500917,Caen,Nantes,I. Santini,15004,C. Tătărușanu,83574,0,,goal,right,left,high
2018-02-04,France,2500920,Monaco,Olympique Lyonnais,R. Falcao,3450,A. Lopes,25382,0,,saved,right,centre,low
2018-02-04,Spain,2565762,Girona,Athletic Club,C. Stuani,3714,Iago Herrerín,4476,0,,goal,right,right,low
2018-02-05,England,2499977,Watford,Chelsea,T. Deeney,8903,T. Courtois,3429,0,,goal,right,left,low
2018-02-10,England,2499980,Crystal Palace,Everton,L. Milivojević,127537,J. Pickford,10131,0,,goal,right,left,mid
2018-02-10,England,2499985,Stoke City,Brighton & Hove Albion,C. Adam,7961,M. Ryan,61390,0,,saved,left,left,mid
2018-02-10,France,2500928,Dijon,Nice,Júlio Tavares,27354,W. Benítez,86745,0,,goal,right,left,mid
2018-02-10,Germany,2516933,Köln,Eintracht Frankfurt,S. Terodde,16094,L. Hradecky,55951,0,,goal,right,right,low
2018-02-11,England,2499981,Huddersfield Town,AFC Bournemouth,R. van La Parra,173,A. Begović,8726,0,,goal,right,right,low
2018-02-11,Germany,2516932,Wolfsburg,Werder Bremen,P. Verhaegh,15775,J. Pavlenka,253822,0,,saved,right,left,low
2018-02-11,Spain,2565771,Valencia,Levante,Dani Parejo,3286,Oier,3330,0,,goal,right,right,low
2018-02-11,Spain,2565775,Girona,Sevilla,Aday,6210,Sergio Rico,3458,0,,saved,right,left,low
2018-02-11,Italy,2576190,Roma,Benevento,G. Defrel,23149,C. Puggioni,20632,0,,goal,left,left,low
2018-02-11,Italy,2576194,Sampdoria,Hellas Verona,F. Quagliarella,20479,Nicolas,21298,0,,goal,right,right,low
2018-02-16,France,2500941,Monaco,Dijon,Fabinho,207143,B. Reynet,26365,0,,goal,right,right,low
2018-02-16,Spain,2565779,Girona,Leganés,C. Stuani,3714,Cuéllar,3963,0,,goal,right,right,mid
2018-02-17,France,2500938,Caen,Rennes,R. Rodelin,25715,T. Koubek,82690,0,,missed,right,left,high
2018-02-17,France,2500938,Caen,Rennes,S. Peeters,38015,T. Koubek,82690,0,,saved,left,right,mid
2018-02-17,France,2500942,Guingamp,Montpellier,Y. N'Gbakoto,25741,B. Lecomte,26016,0,,goal,right,left,low
2018-02-17,Germany,2516939,Freiburg,Werder Bremen,N. Petersen,14734,J. Pavlenka,253822,0,,goal,right,right,low
2018-02-17,Germany,2516939,Freiburg,Werder Bremen,J. Haberer,15487,J. Pavlenka,253822,0,,missed,right,right,high
2018-02-17,Germany,2516945,Bayern München,Wolfsburg,A. Robben,14727,K. Casteels,15795,0,,saved,left,left,mid
2018-02-17,Germany,2516945,Bayern München,Wolfsburg,R. Lewandowski,14817,K. Casteels,15795,0,,goal,right,right,low
2018-02-17,Spain,2565782,Valencia,Málaga,Dani Parejo,3286,Roberto,3719,0,,goal,right,left,low
2018-02-17,Spain,2565784,Las Palmas,Sevilla,J. Calleri,228902,Sergio Rico,3458,0,,goal,right,centre,low
2018-02-18,France,2500943,Nantes,Nice,E. Sala,25605,W. Benítez,86745,0,,goal,right,right,mid
2018-02-18,Spain,2565783,Real Sociedad,Levante,Xabi Prieto,3678,Oier,3330,0,,goal,right,right,low
2018-02-18,Italy,2576206,Milan,Sampdoria,R. Rodríguez,14922,E. Viviano,20802,0,,saved,left,right,low
2018-02-21,Spain,2565707,Real Madrid,Leganés,Sergio Ramos,3306,Cuéllar,3963,0,,goal,right,right,low
2018-02-23,Spain,2565794,Deportivo La Coruña,Espanyol,Lucas Pérez,105541,Diego López,3519,0,,saved,left,left,low
2018-02-24,England,2499991,Brighton & Hove Albion,Swansea City,G. Murray,8416,Ł. Fabiański,7847,0,,goal,right,centre,high
2018-02-24,France,2500947,Dijon,Caen,Júlio Tavares,27354,R. Vercoutre,25384,0,,goal,right,right,high
2018-02-24,France,2500948,Metz,Guingamp,F. Mollet,30437,K. Johnsson,50771,0,,goal,right,right,high
2018-02-24,France,2500953,Rennes,Troyes,W. Khazri,25776,E. Zelazny,25521,0,,goal,right,right,low
2018-02-24,France,2500955,Toulouse,Monaco,A. Delort,25745,D. Subašić,135747,0,,goal,right,centre,high
2018-02-24,Germany,2516949,Freiburg,Hoffenheim,N. Petersen,14734,O. Baumann,14979,0,,goal,right,right,low
2018-02-24,Spain,2565796,Real Madrid,Deportivo Alavés,K. Benzema,3321,Fernando Pacheco,3299,0,,goal,right,left,low
2018-02-25,Germany,2516951,Schalke 04,Bayer Leverkusen,N. Bentaleb,144766,B. Leno,14768,0,,goal,left,right,low
2018-02-25,Spain,2565788,Málaga,Athletic Club,Y. En-Nesyri,447821,Arrizabalaga,3397,0,,saved,left,left,mid
2018-02-25,Spain,2565789,Atlético Madrid,Sevilla,A. Griezmann,3682,Sergio Rico,3458,0,,goal,left,left,low
2018-02-25,Spain,2565793,Getafe,Villarreal,Ángel,4131,Sergio Asenjo,3428,0,,saved,right,left,mid
2018-02-25,Spain,2565793,Getafe,Villarreal,Jorge Molina,3605,Sergio Asenjo,3428,0,,saved,right,right,mid
2018-02-25,Italy,2576213,Lazio,Sassuolo,C. Immobile,21384,A. Consigli,20832,0,,goal,right,right,low
2018-02-26,Italy,2576215,Napoli,Cagliari,L. Insigne,21385,A. Cragno,134413,0,,goal,right,left,low
2018-02-28,Spain,2565802,Athletic Club,Valencia,Aduriz,3290,Neto,20922,0,,saved,right,left,low
2018-03-01,England,2499990,Arsenal,Manchester City,P. Aubameyang,25867,Ederson,71654,0,,saved,right,right,low
2018-03-01,Spain,2565798,Deportivo Alavés,Levante,Manu García,7585,Oier,3330,0,,missed,left,right,low
2018-03-01,Spain,2565807,Las Palmas,Barcelona,J. Calleri,228902,M. ter Stegen,15008,0,,goal,right,right,high
2018-03-03,England,2500002,AFC Bournemouth,Leicester City,J. King,9637,K. Schmeichel,8480,0,,goal,right,right,low
2018-03-03,England,2500006,Swansea City,West Ham United,J. Ayew,25571,Adrián,3582,0,,goal,right,left,low
2018-03-03,France,2500964,Saint-Étienne,Dijon,R. Berič,85438,B. Reynet,26365,0,,saved,right,centre,mid
2018-03-03,Germany,2516962,Hamburger SV,Mainz 05,F. Kostić,127796,F. Müller,337647,0,,saved,left,left,low
2018-03-03,Germany,2516963,Bayer Leverkusen,Wolfsburg,L. Alario,86489,K. Casteels,15795,0,,goal,right,right,low
2018-03-03,Spain,2565812,Getafe,Real Madrid,Portillo,3572,K. Navas,3915,0,,goal,right,centre,mid
2018-03-04,Spain,2565816,Levante,Espanyol,José Luis Morales,225089,Pau López,247206,0,,goal,right,right,low
2018-03-10,England,2500012,Everton,Brighton & Hove Albion,W. Rooney,7944,M. Ryan,61390,0,,saved,right,left,low
2018-03-10,Germany,2516964,Bayern München,Hamburger SV,R. Lewandowski,14817,C. Mathenia,18704,0,,missed,right,left,high
2018-03-10,Germany,2516964,Bayern München,Hamburger SV,R. Lewandowski,14817,C. Mathenia,18704,0,,goal,right,right,mid
2018-03-11,England,2500010,Watford,Arsenal,T. Deeney,8903,P. Čech,7882,0,,saved,right,left,mid
2018-03-11,France,2500968,Guingamp,Nice,C. Grenier,25407,W. Benítez,86745,0,,goal,right,left,low
2018-03-11,Spain,2565821,Villarreal,Las Palmas,N. Sansone,22578,L. Chichizola,86319,0,,goal,right,left,low
2018-03-11,Spain,2565823,Espanyol,Real Sociedad,Gerard Moreno,5400,Moyà,3994,0,,saved,left,right,low
2018-03-11,Italy,2576232,Cagliari,Lazio,N. Barella,286223,T. Strakosha,166534,0,,goal,right,right,mid
2018-03-11,Italy,2576235,Crotone,Sampdoria,M. Trotta,11156,E. Viviano,20802,0,,saved,left,centre,low
2018-03-11,Italy,2576236,Sassuolo,SPAL,K. Babacar,3710,A. Meret,286215,0,,goal,right,centre,low
2018-03-11,Italy,2576236,Sassuolo,SPAL,M. Politano,208696,A. Meret,286215,0,,saved,left,left,mid
2018-03-11,Italy,2576238,Juventus,Udinese,G. Higuaín,3323,A. Bizzarri,20540,0,,saved,right,left,low
2018-03-17,England,2500021,Crystal Palace,Huddersfield Town,L. Milivojević,127537,J. Lössl,56038,0,,goal,right,left,mid
2018-03-17,France,2500976,Amiens SC,Troyes,M. Konaté,97582,E. Zelazny,25521,0,,goal,right,left,mid
2018-03-17,France,2500976,Troyes,Amiens SC,A. Niane,219350,R. Gurtner,26583,0,,goal,right,centre,high
2018-03-17,Germany,2516977,Hoffenheim,Borussia M'gladbach,A. Kramarić,69411,Y. Sommer,49855,0,,goal,right,left,mid
2018-03-17,Germany,2516981,Wolfsburg,Schalke 04,P. Verhaegh,15775,R. Fährmann,14847,0,,saved,right,left,low
2018-03-18,Spain,2565832,Atlético Madrid,Villarreal,A. Griezmann,3682,Sergio Asenjo,3428,0,,goal,left,right,mid
2018-03-18,Italy,2576239,Atalanta,Hellas Verona,J. Iličić,20820,Nicolas,21298,0,,goal,left,left,mid
2018-03-18,Italy,2576241,Cagliari,Benevento,N. Barella,286223,C. Puggioni,20632,0,,goal,right,left,mid
2018-03-18,Italy,2576242,Milan,Chievo,F. Kessié,285109,S. Sorrentino,20633,0,,saved,right,left,mid
2018-03-18,Italy,2576243,Fiorentina,Torino,J. Veretout,25541,S. Sirigu,25421,0,,saved,right,right,low
2018-03-18,Italy,2576243,Fiorentina,Torino,C. Théréau,20663,S. Sirigu,25421,0,,goal,right,centre,high
2018-03-18,Italy,2576245,Internazionale,Sampdoria,M. Icardi,206314,E. Viviano,20802,0,,goal,right,centre,low
2018-03-31,England,2500030,Brighton & Hove Albion,Leicester City,G. Murray,8416,K. Schmeichel,8480,0,,saved,right,right,mid
2018-03-31,England,2500032,Crystal Palace,Liverpool,L. Milivojević,127537,L. Karius,15175,0,,goal,right,left,low
2018-03-31,England,2500037,AFC Bournemouth,Watford,J. King,9637,O. Karnezis,92864,0,,goal,right,left,low
2018-03-31,France,2500987,Olympique Marseille,Dijon,D. Payet,25714,B. Reynet,26365,0,,saved,right,centre,low
2018-03-31,France,2500987,Olympique Marseille,Dijon,D. Payet,25714,B. Reynet,26365,0,,goal,right,right,low
2018-03-31,Germany,2516986,Schalke 04,Freiburg,D. Caligiuri,14989,A. Schwolow,19525,0,,goal,right,left,low
2018-03-31,Spain,2565847,Real Madrid,Las Palmas,K. Benzema,3321,L. Chichizola,86319,0,,goal,right,left,low
2018-03-31,Spain,2565847,Real Madrid,Las Palmas,G. Bale,8278,L. Chichizola,86319,0,,goal,left,centre,mid
2018-03-31,Italy,2576249,Lazio,Benevento,Luis Alberto,3484,A. Brignoli,21415,0,,goal,right,centre,low
2018-03-31,Italy,2576255,Sampdoria,Chievo,F. Quagliarella,20479,S. Sorrentino,20633,0,,goal,right,right,mid
2018-03-31,Italy,2576256,Genoa,SPAL,G. Lapadula,115933,A. Meret,286215,0,,saved,left,right,low
2018-03-31,Italy,2576256,Genoa,SPAL,G. Lapadula,115933,A. Meret,286215,0,,goal,left,centre,high
2018-04-01,England,2500029,Arsenal,Stoke City,P. Aubameyang,25867,J. Butland,8094,0,,goal,right,right,low
2018-04-01,England,2500029,Arsenal,Stoke City,A. Lacazette,25413,J. Butland,8094,0,,goal,right,right,low
2018-04-01,France,2500988,Bordeaux,Guingamp,Malcom,300485,K. Johnsson,50771,0,,saved,left,right,mid
2018-04-01,France,2500990,Olympique Lyonnais,Toulouse,M. Depay,118,A. Lafont,404213,0,,goal,right,left,low
2018-04-01,France,2500994,Metz,Strasbourg,E. Rivière,25809,A. Oukidja,26676,0,,goal,right,left,mid
2018-04-01,Spain,2565839,Atlético Madrid,Deportivo La Coruña,K. Gameiro,25445,Rubén,3554,0,,goal,right,right,mid
2018-04-01,Spain,2565846,Málaga,Villarreal,Chory Castro,3645,Sergio Asenjo,3428,0,,goal,left,centre,high
2018-04-02,Spain,2565841,Getafe,Real Betis,Portillo,3572,Adán,3296,0,,saved,right,left,low
2018-04-03,Italy,2576220,Cagliari,Genoa,N. Barella,286223,M. Perin,21468,0,,goal,right,right,high
2018-04-03,Italy,2576222,Fiorentina,Udinese,J. Veretout,25541,A. Bizzarri,20540,0,,goal,right,left,low
2018-04-06,France,2501004,Saint-Étienne,PSG,R. Cabella,25999,A. Aréola,25418,0,,saved,right,left,low
2018-04-06,Spain,2565849,Deportivo La Coruña,Málaga,Lucas Pérez,105541,Roberto,3719,0,,goal,left,right,low
2018-04-07,France,2500997,Strasbourg,Angers,J. Martin,26065,L. Butelle,26869,0,,goal,right,centre,mid
2018-04-07,Germany,2516994,Freiburg,Wolfsburg,N. Petersen,14734,K. Casteels,15795,0,,saved,right,right,low
2018-04-07,Germany,2516995,Borussia M'gladbach,Hertha BSC,T. Hazard,25622,R. Jarstein,54579,0,,goal,right,right,low
2018-04-07,Spain,2565857,Getafe,Deportivo Alavés,Antunes,93000,Fernando Pacheco,3299,0,,missed,left,left,low
2018-04-07,Italy,2576259,Atalanta,SPAL,M. de Roon,625,A. Meret,286215,0,,goal,right,left,mid
2018-04-07,Italy,2576266,Juventus,Benevento,P. Dybala,89186,C. Puggioni,20632,0,,goal,left,right,low
2018-04-07,Italy,2576266,Juventus,Benevento,P. Dybala,89186,C. Puggioni,20632,0,,goal,left,left,low
2018-04-08,Italy,2576261,Hellas Verona,Cagliari,Rômulo,20935,A. Cragno,134413,0,,goal,right,left,low
2018-04-08,Italy,2576262,Napoli,Chievo,D. Mertens,122,S. Sorrentino,20633,0,,saved,right,left,mid
2018-04-14,England,2500057,Manchester City,Tottenham Hotspur,İ. Gündoğan,14808,H. Lloris,25381,0,,goal,right,right,mid
2018-04-14,Spain,2565858,Valencia,Barcelona,Dani Parejo,3286,M. ter Stegen,15008,0,,goal,right,centre,low
2018-04-14,Spain,2565866,Sevilla,Villarreal,Nolito,70125,Sergio Asenjo,3428,0,,saved,right,right,low
2018-04-15,France,2501010,Montpellier,Bordeaux,S. Camara,26008,B. Costil,25632,0,,saved,right,right,low
2018-04-16,Germany,2517006,Mainz 05,Freiburg,P. De Blasis,86517,A. Schwolow,19525,0,,goal,right,left,low
2018-04-17,England,2500061,Brighton & Hove Albion,Tottenham Hotspur,P. Groß,15526,H. Lloris,25381,0,,goal,right,left,low
2018-04-18,Italy,2576279,Atalanta,Benevento,M. de Roon,625,C. Puggioni,20632,0,,missed,right,centre,high
2018-04-18,Italy,2576285,Fiorentina,Lazio,J. Veretout,25541,T. Strakosha,166534,0,,goal,right,right,low
2018-04-18,Italy,2576286,Torino,Milan,A. Belotti,21234,G. Donnarumma,350999,0,,missed,right,centre,high
2018-04-19,Spain,2565870,Girona,Deportivo Alavés,C. Stuani,3714,Fernando Pacheco,3299,0,,goal,right,left,low
2018-04-21,France,2501019,Guingamp,Monaco,J. Briand,25411,S. Sy,344927,0,,goal,right,right,low
2018-04-21,France,2501020,Olympique Marseille,Lille,F. Thauvin,25770,H. Koffi,408052,0,,goal,left,left,low
2018-04-21,France,2501025,Toulouse,Angers,M. Gradel,25860,L. Butelle,26869,0,,goal,right,left,high
2018-04-21,Germany,2517009,Borussia Dortmund,Bayer Leverkusen,M. Reus,15024,R. Özcan,16411,0,,saved,right,left,mid
2018-04-21,Germany,2517013,Hertha BSC,Eintracht Frankfurt,D. Selke,134399,L. Hradecky,55951,0,,goal,right,centre,low
2018-04-22,England,2500065,Manchester City,Swansea City,Gabriel Jesus,340386,Ł. Fabiański,7847,0,,missed,right,left,low
2018-04-23,Italy,2576293,Hellas Verona,Genoa,Rômulo,20935,M. Perin,21468,0,,goal,right,left,low
2018-04-27,France,2501031,Montpellier,Saint-Étienne,G. Sio,14945,S. Ruffier,25845,0,,saved,left,left,low
2018-04-28,England,2500070,Crystal Palace,Leicester City,C. Benteke,38031,B. Hamer,8066,0,,goal,right,centre,mid
2018-04-28,France,2501027,Dijon,Bordeaux,N. Sliti,26100,B. Costil,25632,0,,goal,right,right,low
2018-04-28,France,2501027,Bordeaux,Dijon,F. Kamano,334552,B. Reynet,26365,0,,goal,right,left,mid
2018-04-28,France,2501034,Nice,Strasbourg,M. Balotelli,8326,A. Oukidja,26676,0,,goal,right,right,low
2018-04-28,Germany,2517020,Hertha BSC,Augsburg,V. Ibišević,14762,A. Luthe,14822,0,,goal,right,right,low
2018-04-28,Germany,2517021,Freiburg,Köln,C. Günter,216074,T. Horn,15265,0,,saved,left,centre,low
2018-04-28,Germany,2517023,Schalke 04,Borussia M'gladbach,D. Caligiuri,14989,Y. Sommer,49855,0,,goal,right,left,mid
2018-04-28,Germany,2517024,Bayer Leverkusen,Stuttgart,L. Alario,86489,R. Zieler,15032,0,,saved,right,left,mid
2018-04-28,Germany,2517026,Hamburger SV,Wolfsburg,B. Wood,15232,K. Casteels,15795,0,,goal,right,right,low
2018-04-28,Germany,2517026,Hamburger SV,Wolfsburg,F. Kostić,127796,K. Casteels,15795,0,,saved,left,centre,low
2018-04-28,Spain,2565894,Athletic Club,Real Sociedad,Raúl García,3503,Moyà,3994,0,,goal,right,left,low
2018-04-28,Spain,2565897,Las Palmas,Espanyol,J. Calleri,228902,Pau López,247206,0,,goal,right,left,low
2018-04-28,Italy,2576300,Chievo,Roma,R. Inglese,21438,Alisson,214220,0,,saved,right,left,low
2018-04-29,France,2501026,Olympique Marseille,Angers,F. Thauvin,25770,L. Butelle,26869,0,,goal,left,right,mid
2018-04-29,France,2501032,PSG,Guingamp,E. Cavani,21174,K. Johnsson,50771,0,,goal,right,right,mid
2018-04-29,Germany,2517025,Mainz 05,RB Leipzig,P. De Blasis,86517,P. Gulácsi,9611,0,,goal,right,centre,low
2018-04-29,Spain,2565892,Girona,Getafe,C. Stuani,3714,Guaita,3267,0,,goal,right,left,low
2018-04-29,Spain,2565892,Getafe,Girona,Jorge Molina,3605,Y. Bounou,120631,0,,missed,right,left,mid
2018-04-29,Spain,2565896,Atlético Madrid,Deportivo Alavés,Fernando Torres,7908,Fernando Pacheco,3299,0,,saved,right,left,low
2018-04-29,Spain,2565896,Atlético Madrid,Deportivo Alavés,K. Gameiro,25445,Fernando Pacheco,3299,0,,goal,right,centre,low
2018-04-29,Italy,2576299,Sampdoria,Cagliari,F. Quagliarella,20479,A. Cragno,134413,0,,missed,right,left,low
2018-04-29,Italy,2576303,Lazio,Torino,Luis Alberto,3484,S. Sirigu,25421,0,,saved,right,right,low
2018-04-29,Italy,2576306,Sassuolo,Crotone,D. Berardi,209400,A. Cordaz,21494,0,,goal,left,left,mid
2018-04-29,Italy,2576308,Benevento,Udinese,M. Coda,24269,A. Bizzarri,20540,0,,goal,right,centre,high
2018-05-04,Spain,2565905,Sevilla,Real Sociedad,É. Banega,3280,Moyà,3994,0,,goal,right,left,low
2018-05-05,England,2500087,Watford,Newcastle United,T. Deeney,8903,M. Dúbravka,104851,0,,saved,right,left,low
2018-05-05,Italy,2576311,Bologna,Juventus,S. Verdi,21123,G. Buffon,20455,0,,goal,right,centre,low
2018-05-06,France,2501042,Nantes,Montpellier,E. Sala,25605,B. Lecomte,26016,0,,missed,right,centre,high
2018-05-06,France,2501043,Rennes,Strasbourg,B. Bourigeaud,228981,A. Oukidja,26676,0,,goal,right,left,low
2018-05-06,France,2501044,Saint-Étienne,Bordeaux,R. Cabella,25999,B. Costil,25632,0,,goal,right,left,high
2018-05-06,France,2501044,Saint-Étienne,Bordeaux,R. Cabella,25999,B. Costil,25632,0,,saved,right,right,mid
2018-05-06,Italy,2576310,SPAL,Benevento,M. Antenucci,21114,C. Puggioni,20632,0,,goal,right,right,low
2018-05-09,England,2500022,Leicester City,Arsenal,J. Vardy,12829,P. Čech,7882,0,,goal,right,left,high
2018-05-09,Spain,2565882,Real Madrid,Sevilla,Sergio Ramos,3306,David Soria,278320,0,,missed,right,centre,high
2018-05-09,Spain,2565882,Real Madrid,Sevilla,Sergio Ramos,3306,David Soria,278320,0,,goal,right,left,low
2018-05-11,France,2501049,Guingamp,Olympique Marseille,C. Grenier,25407,S. Mandanda,25552,0,,goal,right,right,mid
2018-05-11,France,2501049,Guingamp,Olympique Marseille,J. Briand,25411,Y. Pelé,25781,0,,goal,right,left,low
2018-05-12,France,2501046,Amiens SC,Metz,H. Manzala,229198,T. Didillon,229110,0,,goal,right,left,low
2018-05-12,France,2501051,Monaco,Saint-Étienne,Fabinho,207143,S. Ruffier,25845,0,,goal,right,right,low
2018-05-12,France,2501053,Nice,Caen,M. Balotelli,8326,B. Samba,26131,0,,goal,right,left,low
2018-05-12,France,2501054,Rennes,PSG,B. Bourigeaud,228981,K. Trapp,15062,0,,goal,right,right,low
2018-05-12,France,2501055,Olympique Lyonnais,Strasbourg,N. Fekir,28115,A. Oukidja,26676,0,,goal,left,right,mid
2018-05-12,Germany,2517041,Bayer Leverkusen,Hannover 96,Wendell,40657,M. Esser,14821,0,,missed,left,right,low
2018-05-12,Germany,2517042,Hamburger SV,Borussia M'gladbach,A. Hunt,14706,Y. Sommer,49855,0,,goal,left,right,low
2018-05-12,Spain,2565913,Getafe,Atlético Madrid,F. Fajr,25888,J. Oblak,70273,0,,saved,right,left,low
2018-05-12,Spain,2565916,Real Sociedad,Leganés,Willian José,40770,N. Champagne,86350,0,,goal,right,right,mid
2018-05-13,England,2500096,Stoke City,Swansea City,X. Shaqiri,49872,Ł. Fabiański,7847,0,,saved,left,left,low
2018-05-13,Spain,2565910,Málaga,Espanyol,Adrián,3705,Diego López,3519,0,,goal,left,left,mid
2018-05-13,Spain,2565910,Espanyol,Málaga,P. Piatti,3293,Andrés,247173,0,,goal,left,right,mid
2018-05-13,Spain,2565917,Barcelona,Levante,L. Suárez,7972,Oier,3330,0,,goal,right,centre,mid
2018-05-13,Italy,2576320,Bologna,Chievo,S. Verdi,21123,S. Sorrentino,20633,0,,goal,right,left,high
2018-05-13,Italy,2576323,Lazio,Crotone,S. Lulić,20561,A. Cordaz,21494,0,,goal,right,left,low
2018-05-19,Spain,2565921,Getafe,Málaga,L. Rémy,25577,Andrés,247173,0,,goal,right,right,mid
2018-05-19,Spain,2565923,Las Palmas,Girona,J. Calleri,228902,Y. Bounou,120631,0,,goal,right,centre,mid
2018-05-19,Italy,2576334,Juventus,Hellas Verona,S. Lichtsteiner,20465,Nicolas,21298,0,,saved,right,right,mid
2018-05-20,Italy,2576329,Atalanta,Cagliari,M. Caldara,288663,A. Cragno,134413,0,,missed,right,right,high
2018-05-20,Italy,2576335,Internazionale,Lazio,M. Icardi,206314,T. Strakosha,166534,0,,goal,right,right,low
2018-05-20,Italy,2576337,SPAL,Sampdoria,M. Antenucci,21114,V. Belec,22552,0,,goal,right,left,low
2018-06-15,World Cup,2057960,Portugal,Spain,Cristiano Ronaldo,3322,David de Gea,7910,0,,goal,right,right,mid
2018-06-16,World Cup,2057966,France,Australia,A. Griezmann,3682,M. Ryan,61390,0,,goal,left,right,mid
2018-06-16,World Cup,2057966,Australia,France,M. Jedinak,8410,H. Lloris,25381,0,,goal,right,right,low
2018-06-16,World Cup,2057967,Peru,Denmark,C. Cueva,114813,K. Schmeichel,8480,0,,missed,right,left,high
2018-06-16,World Cup,2057972,Argentina,Iceland,L. Messi,3359,H. Halldórsson,57226,0,,saved,left,left,mid
2018-06-16,World Cup,2057973,Croatia,Nigeria,L. Modrić,8287,F. Uzoho,285491,0,,goal,right,left,low
2018-06-18,World Cup,2057985,Sweden,Korea Republic,A. Granqvist,21275,Hyun-Woo Cho,256043,0,,goal,right,right,low
2018-06-18,World Cup,2057991,Tunisia,England,F. Sassi,120853,J. Pickford,10131,0,,goal,right,left,low
2018-06-19,World Cup,2057956,Egypt,Russia,Mohamed Salah,120353,I. Akinfeev,101576,0,,goal,left,centre,high
2018-06-19,World Cup,2057997,Japan,Colombia,S. Kagawa,14816,D. Ospina,25662,0,,goal,right,centre,low
2018-06-21,World Cup,2057969,Australia,Denmark,M. Jedinak,8410,K. Schmeichel,8480,0,,goal,right,right,low
2018-06-22,World Cup,2057975,Iceland,Nigeria,G. Sigurðsson,77558,F. Uzoho,285491,0,,missed,right,right,high
2018-06-23,World Cup,2057987,Mexico,Korea Republic,C. Vela,3685,Hyun-Woo Cho,256043,0,,goal,left,centre,mid
2018-06-23,World Cup,2057992,Belgium,Tunisia,E. Hazard,25707,F. Ben Mustapha,120784,0,,goal,right,left,low
2018-06-24,World Cup,2057993,England,Panama,H. Kane,8717,J. Penedo,125774,0,,goal,right,left,mid
2018-06-24,World Cup,2057993,England,Panama,H. Kane,8717,J. Penedo,125774,0,,goal,right,left,mid
2018-06-25,World Cup,2057959,Saudi Arabia,Egypt,Fahad Al Muwallad,122623,Essam El Hadary,120269,0,,saved,right,left,mid
2018-06-25,World Cup,2057959,Saudi Arabia,Egypt,Salman Al Faraj,122847,Essam El Hadary,120269,0,,goal,left,left,mid
2018-06-25,World Cup,2057964,Portugal,Iran,Cristiano Ronaldo,3322,A. Beiranvand,238031,0,,saved,right,right,mid
2018-06-25,World Cup,2057964,Iran,Portugal,K. Ansarifard,79149,Rui Patrício,70134,0,,goal,right,right,high
2018-06-26,World Cup,2057976,Nigeria,Argentina,V. Moses,8625,F. Armani,90991,0,,goal,right,right,low
2018-06-26,World Cup,2057977,Iceland,Croatia,G. Sigurðsson,77558,L. Kalinić,69353,0,,goal,right,centre,mid
2018-06-27,World Cup,2057983,Costa Rica,Switzerland,B. Ruiz,11155,Y. Sommer,49855,0,,missed,left,right,high
2018-06-27,World Cup,2057989,Sweden,Mexico,A. Granqvist,21275,G. Ochoa,25816,0,,goal,right,left,high
2018-06-30,World Cup,2058003,France,Argentina,A. Griezmann,3682,F. Armani,90991,0,,goal,left,centre,low
2018-07-01,World Cup,2058004,Russia,Spain,A. Dzyuba,101669,David de Gea,7910,0,,goal,right,right,low
2018-07-01,World Cup,2058004,Spain,Russia,Iniesta,3353,I. Akinfeev,101576,1,1,goal,right,centre,mid
2018-07-01,World Cup,2058004,Russia,Spain,F. Smolov,101707,David de Gea,7910,1,2,goal,right,left,low
2018-07-01,World Cup,2058004,Spain,Russia,Piqué,3341,I. Akinfeev,101576,1,3,goal,right,left,low
2018-07-01,World Cup,2058004,Russia,Spain,S. Ignashevich,101583,David de Gea,7910,1,4,goal,right,right,mid
2018-07-01,World Cup,2058004,Spain,Russia,Koke,3443,I. Akinfeev,101576,1,5,saved,right,centre,mid
2018-07-01,World Cup,2058004,Russia,Spain,A. Golovin,257800,David de Gea,7910,1,6,goal,right,centre,low
2018-07-01,World Cup,2058004,Spain,Russia,Sergio Ramos,3306,I. Akinfeev,101576,1,7,goal,right,left,mid
2018-07-01,World Cup,2058004,Russia,Spain,D. Cheryshev,4513,David de Gea,7910,1,8,goal,left,centre,low
2018-07-01,World Cup,2058004,Spain,Russia,Iago Aspas,3840,I. Akinfeev,101576,1,9,saved,left,centre,mid
2018-07-01,World Cup,2058005,Croatia,Denmark,L. Modrić,8287,K. Schmeichel,8480,0,,saved,right,right,low
2018-07-01,World Cup,2058005,Denmark,Croatia,C. Eriksen,54,D. Subašić,135747,1,1,saved,right,left,low
2018-07-01,World Cup,2058005,Croatia,Denmark,M. Badelj,69400,K. Schmeichel,8480,1,2,saved,right,centre,low
2018-07-01,World Cup,2058005,Denmark,Croatia,S. Kjær,20433,D. Subašić,135747,1,3,goal,right,right,high
2018-07-01,World Cup,2058005,Croatia,Denmark,A. Kramarić,69411,K. Schmeichel,8480,1,4,goal,right,left,low
2018-07-01,World Cup,2058005,Denmark,Croatia,M. Krohn-Dehli,56025,D. Subašić,135747,1,5,goal,right,left,low
2018-07-01,World Cup,2058005,Croatia,Denmark,L. Modrić,8287,K. Schmeichel,8480,1,6,goal,right,centre,low
2018-07-01,World Cup,2058005,Denmark,Croatia,L. Schöne,405,D. Subašić,135747,1,7,saved,right,left,mid
2018-07-01,World Cup,2058005,Croatia,Denmark,J. Pivarić,69964,K. Schmeichel,8480,1,8,saved,left,left,low
2018-07-01,World Cup,2058005,Denmark,Croatia,N. Jørgensen,15080,D. Subašić,135747,1,9,saved,right,centre,low
2018-07-01,World Cup,2058005,Croatia,Denmark,I. Rakitić,3476,K. Schmeichel,8480,1,10,goal,right,left,low
2018-07-03,World Cup,2058009,England,Colombia,H. Kane,8717,D. Ospina,25662,0,,goal,right,centre,mid
2018-07-03,World Cup,2058009,Colombia,England,R. Falcao,3450,J. Pickford,10131,1,1,goal,right,centre,mid
2018-07-03,World Cup,2058009,England,Colombia,H. Kane,8717,D. Ospina,25662,1,2,goal,right,left,low
2018-07-03,World Cup,2058009,Colombia,England,J. Cuadrado,20751,J. Pickford,10131,1,3,goal,right,left,mid
2018-07-03,World Cup,2058009,England,Colombia,M. Rashford,397178,D. Ospina,25662,1,4,goal,right,left,low
2018-07-03,World Cup,2058009,Colombia,England,L. Muriel,20764,J. Pickford,10131,1,5,goal,right,right,low
2018-07-03,World Cup,2058009,England,Colombia,J. Henderson,7964,D. Ospina,25662,1,6,saved,right,right,low
2018-07-03,World Cup,2058009,Colombia,England,A. Uribe,91502,J. Pickford,10131,1,7,missed,right,right,high
2018-07-03,World Cup,2058009,England,Colombia,K. Trippier,8945,D. Ospina,25662,1,8,goal,right,left,high
2018-07-03,World Cup,2058009,Colombia,England,C. Bacca,37831,J. Pickford,10131,1,9,saved,right,centre,mid
2018-07-03,World Cup,2058009,England,Colombia,E. Dier,210044,D. Ospina,25662,1,10,goal,right,left,low
2018-07-07,World Cup,2058012,Russia,Croatia,F. Smolov,101707,D. Subašić,135747,1,1,saved,right,left,mid
2018-07-07,World Cup,2058012,Croatia,Russia,M. Brozović,69968,I. Akinfeev,101576,1,2,goal,right,right,high
2018-07-07,World Cup,2058012,Russia,Croatia,A. Dzagoev,101590,D. Subašić,135747,1,3,goal,right,right,low
2018-07-07,World Cup,2058012,Croatia,Russia,M. Kovačić,69404,I. Akinfeev,101576,1,4,saved,right,right,low
2018-07-07,World Cup,2058012,Russia,Croatia,Mário Fernandes,41123,D. Subašić,135747,1,5,missed,right,left,low
2018-07-07,World Cup,2058012,Croatia,Russia,L. Modrić,8287,I. Akinfeev,101576,1,6,goal,right,left,low
2018-07-07,World Cup,2058012,Russia,Croatia,S. Ignashevich,101583,D. Subašić,135747,1,7,goal,right,left,low
2018-07-07,World Cup,2058012,Croatia,Russia,D. Vida,69396,I. Akinfeev,101576,1,8,goal,right,left,high
2018-07-07,World Cup,2058012,Russia,Croatia,D. Kuzyaev,220971,D. Subašić,135747,1,9,goal,right,left,low
2018-07-07,World Cup,2058012,Croatia,Russia,I. Rakitić,3476,I. Akinfeev,101576,1,10,goal,right,left,low
2018-07-15,World Cup,2058017,France,Croatia,A. Griezmann,3682,D. Subašić,135747,0,,goal,left,left,low
`;
